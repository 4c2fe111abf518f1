import { capitalise } from '#shared/capitalise';

export type Platform = 'mac' | 'other';

export const platform: Platform = /Mac/.test(globalThis.navigator?.userAgent ?? '') ? 'mac' : 'other';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const ALIASES: Record<string, string> = {
  ' ': 'space',
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
};

const SYMBOLS: Record<string, string> = {
  shift: '⇧',
  enter: '↵',
  escape: 'Esc',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  backspace: '⌫',
};

function split(keys: string): { modifiers: string[]; key: string } {
  const modifiers = keys.toLowerCase().split(/\+(?!$)/);
  const key = modifiers.pop()!;
  return { modifiers, key: ALIASES[key] ?? key };
}

/** Whether a press is `keys`, written like `a`, `shift+r`, `mod+enter` or `?`. `mod` is Cmd on macOS and Ctrl elsewhere. */
export function matchesKeys(keys: string, press: KeyPress, on = platform): boolean {
  const { modifiers, key } = split(keys);
  const typed = press.key.toLowerCase();
  // A layout with no Latin letters still has the keys, so go by where they lie.
  const latin = /^\P{ASCII}$/u.test(typed) ? /^Key([A-Z])$/.exec(press.code)?.[1]?.toLowerCase() : undefined;
  const [mod, other] = on === 'mac' ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Which symbols need Shift depends on the layout.
  const shiftMatters = !/^[^a-z]$/.test(key);
  return (
    (latin ?? ALIASES[typed] ?? typed) === key &&
    !other &&
    mod === modifiers.includes('mod') &&
    press.altKey === modifiers.includes('alt') &&
    (!shiftMatters || press.shiftKey === modifiers.includes('shift'))
  );
}

export function describeKeys(keys: string, on = platform): string {
  const { modifiers, key } = split(keys);
  const names: Record<string, string> = {
    ...SYMBOLS,
    ...(on === 'mac' ? { mod: '⌘', alt: '⌥' } : { mod: 'Ctrl ', alt: 'Alt ' }),
  };
  return [...modifiers, key].map((part) => names[part] ?? capitalise(part)).join('');
}
