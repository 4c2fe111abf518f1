import type { MenuItemConstructorOptions as Item } from 'electron';
import { capitalise } from '#shared/capitalise';
import { destinations } from '#shared/contract/navigation';

export interface MenuActions {
  /** Runs what these keys do in the window. */
  readonly press: (keys: string) => void;
  readonly go: (screen: string) => void;
  readonly revealMemory: () => void;
  readonly openLog: () => void;
}

function acceleratorOf(keys: string): string {
  const name = (part: string) => (part === 'mod' ? 'CmdOrCtrl' : capitalise(part));
  return keys.split('+').map(name).join('+');
}

/** The window handles its own keys; the menu shows them, and gets only those that the window leaves. */
export function menuTemplate(platform: NodeJS.Platform, { press, go, revealMemory, openLog }: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const line: Item = { type: 'separator' };
  const item = (label: string, keys: string): Item => ({
    id: keys,
    label,
    accelerator: acceleratorOf(keys),
    click: () => press(keys),
  });
  const settings = item('Settings…', 'mod+,');
  const macMenu: Item = {
    label: 'Coppice',
    submenu: [
      { role: 'about' },
      line,
      settings,
      line,
      { role: 'services' },
      line,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      line,
      { role: 'quit' },
    ],
  };
  return [
    ...(isMac ? [macMenu] : []),
    {
      label: '&File',
      submenu: [
        item('New Entry…', 'mod+n'),
        item('Sync', 'mod+shift+s'),
        line,
        item('Open Another Memory…', 'mod+o'),
        { label: isMac ? 'Reveal Memory in Finder' : 'Reveal Memory in Folder', click: revealMemory },
        { id: 'wizard', label: 'Set Up This Machine…', click: () => go('wizard') },
        line,
        ...(isMac
          ? [{ role: 'close' } as const]
          : [settings, line, { role: 'close' } as const, { role: 'quit', accelerator: 'Ctrl+Q' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        line,
        { role: 'togglefullscreen' },
        { role: 'reload' },
      ],
    },
    {
      label: '&Go',
      submenu: [
        item('Search…', 'mod+k'),
        item('Back', 'mod+['),
        item('Forward', 'mod+]'),
        line,
        ...destinations.filter(({ screen }) => screen !== 'settings').map(({ label, keys }) => item(label, keys)),
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [
        // As an accelerator, a bare key would fire while the person types.
        { id: '?', label: 'Keyboard Shortcuts', click: () => press('?') },
        { label: 'Open Log', click: openLog },
        ...(isMac ? [] : [line, { role: 'about' } as const]),
      ],
    },
  ];
}
