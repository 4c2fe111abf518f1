import path from 'node:path';
import { BrowserWindow, dialog, Menu, nativeTheme, screen } from 'electron';
import type { WindowEvent } from '#shared/contract/desktop';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import { CHANNELS } from '../preload/channels';
import { APP_URL } from './addresses';
import { appIcon } from './icons';
import { openingScreen, placeWindow, readWindowState, saveWindowState, screenToRemember } from './window-state';

export type MainWindow = ReturnType<typeof createMainWindow>;

/** Reloads a page that has died. One that dies again at once gets a question, and no endless loop. */
function recoverFromCrashes(window: BrowserWindow, environment: Environment): void {
  let lastCrash = 0;
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    log(environment, 'window', `The page stopped: ${reason}`);
    const again = Date.now() - lastCrash < 30_000;
    lastCrash = Date.now();
    if (!again) return void setImmediate(() => window.isDestroyed() || window.reload());
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'This screen stopped working again.',
      detail: 'Your memory is untouched.',
      buttons: ['Open Settings', 'Close'],
    });
    if (response === 0) void window.loadURL(`${APP_URL}#/settings`);
    else window.close();
  });
}

function logPageErrors(window: BrowserWindow, environment: Environment): void {
  // Electron 35 moved these from the arguments, where 3 is an error, into the event.
  window.webContents.on('console-message', (event, ...older: unknown[]) => {
    if (event.level === 'error' || older[0] === 3) log(environment, 'page', event.message ?? older[1]);
  });
}

function offerEditing(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

function openWindow(environment: Environment, hash: string | undefined): BrowserWindow {
  const saved = readWindowState(environment);
  const displays = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...placeWindow(saved?.bounds, displays),
    minWidth: 900,
    minHeight: 560,
    title: 'Coppice',
    icon: appIcon(),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#171a16' : '#f7f5ee',
    webPreferences: {
      preload: path.join(__dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: process.platform === 'darwin',
    },
  });
  if (saved?.maximized) window.maximize();
  window.on('close', () => {
    try {
      const shown = screenToRemember(window.webContents.getURL());
      saveWindowState(environment, {
        bounds: window.getNormalBounds(),
        maximized: window.isMaximized(),
        screen: shown,
      });
    } catch (error) {
      log(environment, 'window', error);
    }
  });
  recoverFromCrashes(window, environment);
  logPageErrors(window, environment);
  offerEditing(window);
  window
    .loadURL(APP_URL + (hash ?? `#/${openingScreen(environment)}`))
    .catch((error) => log(environment, 'window', error));
  return window;
}

/** The app's one window, which may be closed while the app stays in the tray. */
export function createMainWindow(environment: Environment) {
  let window: BrowserWindow | undefined;
  const current = () => (window?.isDestroyed() ? undefined : window);
  const send = (event: WindowEvent) => current()?.webContents.send(CHANNELS.event, event);
  return {
    current,
    send,
    /** Brings it to the front, at a route such as `#/review` if one is given. */
    show(hash?: string): void {
      const open = current();
      if (!open) {
        window = openWindow(environment, hash);
        // The mouse's side buttons.
        window.on('app-command', (_event, command) => {
          const keys = { 'browser-backward': 'mod+[', 'browser-forward': 'mod+]' }[command];
          if (keys) send({ name: 'shortcut', data: { keys } });
        });
        return;
      }
      if (open.isMinimized()) open.restore();
      open.show();
      if (hash) send({ name: 'navigate', data: { hash } });
    },
  };
}
