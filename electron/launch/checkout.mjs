// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const sourceFolders = ['shared', 'electron', 'renderer'];

const readJson = (file) => JSON.parse(fs.readFileSync(path.join(root, file), 'utf8'));

/** Runs a program in the checkout, in view, and gives its exit status. */
export function run(command, parameters, options = {}) {
  return spawnSync(command, parameters, { cwd: root, stdio: 'inherit', ...options }).status ?? 1;
}

/** Runs an installed package's program with this Node, which needs no shell on any platform. */
export function runTool(name, parameters, options) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return run(
    process.execPath,
    [path.join(root, 'node_modules', name, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...parameters],
    options,
  );
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys(packages[''].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      fs.existsSync(path.join(root, manifest)) &&
      readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

/** Vite and Electron's installer both `require` an ES module, which Node 21 and the early releases of 22 cannot. */
export function canBuildWith(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

export function installIfNeeded() {
  if (!canBuildWith(process.versions.node)) {
    console.error(`Building Coppice needs Node 20.19, 22.12 or a later release, and this is ${process.version}.`);
    process.exit(1);
  }
  if (isInstalled()) return;
  console.error('Installing packages…');
  // Under `npm install --global`, these would send the inner install to the global folder too.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix|location|dry_run)$/i.test(name)),
  );
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (run(command, [], { env, shell: true, stdio: ['ignore', 2, 2] }) !== 0) process.exit(1);
}

function changedAt(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const sources = fs.readdirSync(file).filter((name) => !name.includes('.test.'));
  return Math.max(stats.mtimeMs, ...sources.map((name) => changedAt(path.join(file, name))));
}

/** Builds everything, and says whether that worked. */
export function build(mode = 'production') {
  return runTool('vite', ['build', '--logLevel', 'warn', '--mode', mode], { stdio: ['ignore', 2, 2] }) === 0;
}

export function buildIfNeeded() {
  const stamp = path.join(root, 'dist/renderer/.built');
  const inputs = [...sourceFolders, 'package.json', 'package-lock.json', 'vite.config.ts'];
  const newest = String(Math.max(...inputs.map((input) => changedAt(path.join(root, input)))));
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === newest) return;
  console.error('Building…');
  if (!build()) process.exit(1);
  fs.writeFileSync(stamp, newest);
}
