import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';

const RELEASES = 'https://github.com/electron/electron/releases/';
const PROBE_MS = 3000;

function packageFolder(root: string): string | null {
  try {
    return path.dirname(createRequire(path.join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** Electron's program, if it is on this machine. Importing `electron` would say the same, but may start a download. */
export function findElectron(root: string): string | null {
  const folder = packageFolder(root);
  const named = folder && path.join(folder, 'path.txt');
  const name = named && fs.existsSync(named) ? fs.readFileSync(named, 'utf8') : 'electron';
  const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH || (folder && path.join(folder, 'dist'));
  return runtime && fs.existsSync(path.join(runtime, name)) ? path.join(runtime, name) : null;
}

/** The downloader retries for minutes on a closed network, so one quick request goes first. */
async function isReachable(url: string): Promise<boolean> {
  // `fetch` would go round the proxy that the downloader uses.
  if (process.env.ELECTRON_GET_USE_PROXY) return true;
  const options = { method: 'HEAD', redirect: 'manual', signal: AbortSignal.timeout(PROBE_MS) } as const;
  return fetch(url, options).then(
    () => true,
    () => false,
  );
}

/** Finds Electron, or downloads it once. Rejects with the reason, in a line, where it cannot be had. */
export async function obtainElectron(root: string): Promise<string> {
  const found = findElectron(root);
  if (found) return found;
  const folder = packageFolder(root);
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) throw new Error('ELECTRON_OVERRIDE_DIST_PATH holds no Electron');
  if (!folder) throw new Error('The electron package is not installed');
  const source = process.env.ELECTRON_MIRROR || process.env.npm_config_electron_mirror || RELEASES;
  if (await isReachable(source)) {
    console.error('Downloading Electron, once…');
    await promisify(execFile)(process.execPath, [path.join(folder, 'install.js')]).catch(() => {});
  }
  const downloaded = findElectron(root);
  if (!downloaded) throw new Error(`Electron cannot be downloaded from ${new URL(source).host}`);
  return downloaded;
}

export function hasDisplay(
  { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env,
  platform = process.platform,
): boolean {
  return platform === 'darwin' || platform === 'win32' ? !SSH_CONNECTION : Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. */
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
