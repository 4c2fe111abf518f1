import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { app, dialog, Menu, utilityProcess } from 'electron';
import { foldersOf, resolveFolder } from '#core/base/environment';
import { log } from '#core/base/log';
import { processEnvironment } from '../process-environment';
import { connectCore } from './core-client';
import type { CoreStart } from './core-messages';
import { answerWindows } from './ipc';
import { confinePages, confineSession } from './lock-down';
import { wasStartedAtLogin } from './login-item';
import { withLoginShell } from './login-shell';
import { menuTemplate } from './menu';
import { createMainWindow } from './window';
import { openingScreen } from './window-state';

/** The tray would hold up this thread just when the page is fetching its files from it. */
const TRAY_DELAY_MS = 700;

const environment = processEnvironment();
/** The command line and the renderer lie outside a package's archive, where the system's Node can read them too. */
const built = path.dirname(__dirname).replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');

function askedFolder(): string | undefined {
  const flag = process.argv.findIndex((word) => word === '--repo' || word.startsWith('--repo='));
  const typed = flag < 0 ? undefined : process.argv[flag]!.slice('--repo='.length) || process.argv[flag + 1];
  return typed && resolveFolder(environment, typed);
}

function startCore(folder: string | undefined) {
  const prepared = Promise.all([withLoginShell(environment), app.whenReady()]);
  return connectCore({
    folder,
    onCrash: (status) => log(environment, 'core', `The process stopped with status ${status}.`),
    async fork(folder) {
      const [env] = await prepared;
      const showsGarden = openingScreen(environment) === 'garden' && !wasStartedAtLogin();
      const start = JSON.stringify({ folder, executable: process.execPath, showsGarden } satisfies CoreStart);
      return utilityProcess.fork(path.join(built, 'cli/core-process.cjs'), [start], {
        env: { ...env },
        serviceName: 'Coppice core',
      });
    },
  });
}

async function run(folder: string | undefined): Promise<void> {
  confinePages();
  const core = startCore(folder);
  const window = createMainWindow(environment);
  const desktop = async (name: string, input: unknown) =>
    (await import('./desktop-handlers')).desktopDispatcher(environment, core.call)(name, input);
  const runDesktop = async (name: string, input: unknown) => {
    const result = await desktop(name, input);
    if ('error' in result) dialog.showErrorBox('Coppice', result.error.message);
  };
  const menu = menuTemplate(process.platform, {
    press: (keys) => (window.current() ? window.send({ name: 'shortcut', data: { keys } }) : window.show()),
    go: (screen) => window.show(`#/${screen}`),
    revealMemory: () => runDesktop('desktop.reveal', { file: '' }),
    openLog: () => runDesktop('desktop.openLog', {}),
  });
  core.subscribe(window.send);
  answerWindows(core, desktop);

  await app.whenReady();
  // Opening a window holds this thread for a tenth of a second, so the core's process is started first.
  await setImmediate();
  confineSession(path.join(built, 'renderer'));
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu));
  if (!wasStartedAtLogin()) window.show();
  let stopAttention: (() => void) | undefined;
  const attentionTimer = setTimeout(async () => {
    stopAttention = (await import('./attention')).startAttention(environment, core, window);
  }, TRAY_DELAY_MS);

  app.on('activate', () => window.show());
  app.on('second-instance', (_event, _argv, _cwd, asked) => {
    const { folder } = asked as { folder?: string };
    if (folder) core.visit(folder);
    window.show();
  });
  app.on('window-all-closed', async () => {
    const { readPreferences } = await import('./preferences');
    if (process.platform !== 'darwin' && !readPreferences(environment).keepRunning) app.quit();
  });
  app.once('will-quit', (event) => {
    // A write that is under way gets to finish.
    event.preventDefault();
    clearTimeout(attentionTimer);
    stopAttention?.();
    void core.close().then(() => app.quit());
  });
}

process.on('uncaughtException', (error) => log(environment, 'desktop', error));
process.on('unhandledRejection', (error) => log(environment, 'desktop', error));
app.setPath('userData', path.join(foldersOf(environment).state, 'desktop'));
if (process.platform === 'win32') app.setAppUserModelId('app.coppice.desktop');

const folder = askedFolder();
// Chromium reorders a second instance's arguments, so the folder travels beside them.
if (app.requestSingleInstanceLock({ folder })) {
  run(folder).catch((error: Error) => {
    log(environment, 'desktop', error);
    dialog.showErrorBox('Coppice could not start', error.message);
    app.exit(1);
  });
} else app.quit();
