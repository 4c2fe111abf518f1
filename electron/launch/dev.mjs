// Runs the real build under the real content policy. The window reloads itself; a change on Node's side restarts the app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { build, installIfNeeded, root, sourceFolders } from './checkout.mjs';

installIfNeeded();
const { watch } = await import('chokidar');
const changed = new Set();
let app;
let timer;
let work = Promise.resolve();

async function restart() {
  if (app) {
    app.removeAllListeners('exit').kill();
    await once(app, 'exit');
  }
  app = spawn(process.execPath, [path.join(root, 'dist/cli/coppice.cjs'), 'open', ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  app.on('exit', (status) => process.exit(status ?? 0));
}

async function rebuild() {
  if (!build('development')) return;
  const onlyRenderer = [...changed].every((file) => file.startsWith('renderer'));
  changed.clear();
  console.error(`Built at ${new Date().toLocaleTimeString()}.`);
  if (!app || !onlyRenderer) await restart();
}

process.on('SIGTERM', () => (app ? app.kill() : process.exit(0)));
await rebuild();
watch(sourceFolders, { cwd: root, ignoreInitial: true, ignored: /\.test\./ }).on('all', (_kind, file) => {
  changed.add(file);
  clearTimeout(timer);
  timer = setTimeout(() => (work = work.then(rebuild)), 100);
});
