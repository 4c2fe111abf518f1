import { app, Menu, Notification, Tray } from 'electron';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import { type Announcement, announceArrivals, type Waiting } from './arrivals';
import type { CoreClient } from './core-client';
import { trayIcon, waitingMark } from './icons';
import { readPreferences } from './preferences';
import type { MainWindow } from './window';

/** The screen reads first after a change; the tray can wait. */
const COUNT_DELAY_MS = 700;
/** Proposals come in a run at the end of a session, and the run gets one notification. */
const BATCH_DELAY_MS = 3000;

/** Keeps the queue in view outside the window: in the tray, on the dock or taskbar, and by a silent notification. */
export function startAttention(environment: Environment, core: CoreClient, window: MainWindow): () => void {
  const tray = new Tray(trayIcon('idle'));
  let told: { readonly folder: string; readonly queue: readonly Waiting[] } | undefined;
  let notification: Notification | undefined;
  let countTimer: NodeJS.Timeout | undefined;
  let batchTimer: NodeJS.Timeout | undefined;

  function showCount(count: number): void {
    const words = count === 0 ? 'Nothing to review' : `${count} to review`;
    app.setBadgeCount(count);
    if (process.platform === 'win32') window.current()?.setOverlayIcon(count > 0 ? waitingMark() : null, words);
    if (process.platform === 'darwin') tray.setTitle(count > 0 ? String(count) : '');
    tray.setImage(trayIcon(count > 0 ? 'waiting' : 'idle'));
    tray.setToolTip(`Coppice: ${words}`);
    // What a click on the icon does differs between Linux desktops, so the menu holds everything.
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: words, click: () => window.show('#/review') },
        { label: 'Open Coppice', click: () => window.show() },
        { label: 'Sync', click: sync },
        { type: 'separator' },
        { role: 'quit' },
      ]),
    );
    if (count === 0) notification?.close();
  }

  /** Quiet where it works; the sync screen explains where it does not. */
  function sync(): void {
    core.call('sync.run', {}).catch(() => window.show('#/sync'));
  }

  function notify({ title, body, hash }: Announcement): void {
    if (window.current()?.isFocused() || !readPreferences(environment).notifications) return;
    notification?.close();
    notification = new Notification({ title, body, silent: true });
    notification.on('click', () => window.show(hash));
    // macOS refuses an unsigned app's notifications, and Linux may have nothing to show them. The badge remains.
    notification.on('failed', () => app.dock?.bounce('informational'));
    notification.show();
  }

  async function refresh(): Promise<void> {
    if (core.isBusy()) return refreshSoon();
    const { state, folder } = await core.call('memory.state', {});
    const queue = state === 'open' ? await core.call('review.queue', {}) : [];
    if (tray.isDestroyed()) return;
    showCount(queue.length);
    // What already waited when a memory was opened is no news.
    if (told?.folder !== folder) told = { folder, queue };
    const before = told.queue;
    clearTimeout(batchTimer);
    batchTimer = setTimeout(() => {
      told = { folder, queue };
      const announcement = announceArrivals(before, queue);
      if (announcement) notify(announcement);
    }, BATCH_DELAY_MS);
  }

  function refreshSoon(delay = COUNT_DELAY_MS): void {
    clearTimeout(countTimer);
    countTimer = setTimeout(() => refresh().catch((error) => log(environment, 'tray', error)), delay);
  }

  if (process.platform !== 'darwin') tray.on('click', () => window.show());
  showCount(0);
  refreshSoon(0);
  const unsubscribe = core.subscribe(({ name }) => name === 'changed' && refreshSoon());
  return () => {
    unsubscribe();
    clearTimeout(countTimer);
    clearTimeout(batchTimer);
    tray.destroy();
  };
}
