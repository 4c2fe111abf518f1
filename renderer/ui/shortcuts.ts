import { createContext, useContext, useId, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { matchesKeys } from './key-names';

export interface Shortcut {
  readonly label: string;
  /** Such as `a`, `shift+r` or `mod+enter`, or several of those. With none, it is a command for the palette alone. */
  readonly keys?: string | readonly string[];
  readonly run: () => unknown;
  readonly enabled?: boolean;
  /** Whether it also fires while the person types. By default only those with `mod` do. */
  readonly inFields?: boolean;
  /** False marks a movement, such as of a selection: it stays out of the palette, and repeats while its key is held. */
  readonly palette?: boolean;
}

export interface Command extends Omit<Shortcut, 'keys'> {
  readonly id: string;
  readonly group: string;
  readonly keys: readonly string[];
  /** The dialog that it belongs to, if any. */
  readonly scope: string | undefined;
}

/** A dialog provides its id, so that while it is open only its own shortcuts fire. */
export const ShortcutScope = createContext<string | undefined>(undefined);

const useRegisteredCommands = create<readonly Command[]>(() => []);

/** Going somewhere leads, so that Enter in a palette that has just opened changes nothing. */
const APP_GROUPS = ['Go to', 'Everywhere', 'Sync'];

/** The app's commands and then the screen's, whichever was mounted first. */
export function useOrderedCommands(): readonly Command[] {
  const all = useRegisteredCommands();
  return [
    ...APP_GROUPS.flatMap((name) => all.filter(({ group }) => group === name)),
    ...all.filter(({ group }) => !APP_GROUPS.includes(group)),
  ];
}

/** What the palette offers. */
export function useCommands(): readonly Command[] {
  return useOrderedCommands().filter(({ scope, enabled, palette }) => !scope && enabled !== false && palette !== false);
}

/** Binds keys while the component is mounted, and lists them under `group` in the `?` sheet and the palette. */
export function useShortcuts(group: string, shortcuts: readonly Shortcut[]): void {
  const owner = useId();
  const scope = useContext(ShortcutScope);
  const latest = useRef(shortcuts);
  useLayoutEffect(() => {
    latest.current = shortcuts;
  });
  // Callers pass a new array on every render; only a change in what it says registers it again.
  const described = JSON.stringify(shortcuts);
  useLayoutEffect(() => {
    const own = (JSON.parse(described) as Shortcut[]).map((shortcut, index) => ({
      ...shortcut,
      id: `${owner}${index}`,
      group,
      scope,
      keys: [shortcut.keys ?? []].flat(),
      run: () => latest.current[index]?.run(),
    }));
    const change = useRegisteredCommands.setState;
    change((all) => [...all, ...own], true);
    return () => change((all) => all.filter((command) => !own.some(({ id }) => id === command.id)), true);
  }, [described, group, owner, scope]);
}

function findCommand(accepts: (keys: string, command: Command) => boolean): Command | undefined {
  const dialog = [...document.querySelectorAll<HTMLElement>('[role="dialog"], [role="menu"]')].at(-1);
  const scope = dialog && (dialog.dataset.scope ?? 'foreign');
  return useRegisteredCommands
    .getState()
    .findLast(
      (each) => each.scope === scope && each.enabled !== false && each.keys.some((keys) => accepts(keys, each)),
    );
}

const MANY_LINES = 'textarea, [contenteditable="true"]';
const FIELDS = `${MANY_LINES}, select, input:not([type="checkbox"], [type="radio"], [type="range"])`;
const PRESSABLE = 'button, a[href], summary, input';

export function runKeys(wanted: string): void {
  findCommand((keys) => keys === wanted)?.run();
}

export function handleKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || !event.key) return;
  const target = event.target instanceof Element ? event.target : document.body;
  // A held Enter would press, or submit, whatever gets the focus next.
  if (event.repeat && event.key === 'Enter' && !target.closest(MANY_LINES)) return event.preventDefault();
  const command = findCommand((keys, { inFields = keys.startsWith('mod+') }) => {
    if (!matchesKeys(keys, event)) return false;
    if (target.closest(FIELDS)) return inFields;
    // A focused control keeps the keys that press it.
    return !(['enter', 'space'].includes(keys) && target.matches(PRESSABLE));
  });
  if (!command) return;
  event.preventDefault();
  // A key held down may run through a list, but must not approve or prune one item after another.
  if (!event.repeat || command.palette === false) command.run();
}
