import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { orElse } from '#shared/or-else';

const RELEASES = 'https://github.com/electron/electron/releases/';
const PROBE_MS = 3000;

const packageFolder = (root: string) =>
  orElse(null, () => path.dirname(createRequire(path.join(root, 'package.json')).resolve('electron/package.json')));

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
  const failed = `Electron cannot be downloaded from ${new URL(source).host}`;
  const proxyHint = process.env.HTTPS_PROXY ? '; set ELECTRON_GET_USE_PROXY=1 to go through your proxy' : '';
  if (!(await isReachable(source))) throw new Error(`${failed} (it does not answer${proxyHint})`);
  console.error('Downloading Electron, once…');
  const installer = path.join(folder, 'install.js');
  const complaints = await promisify(execFile)(process.execPath, [installer]).then(
    () => '',
    (error: { stderr?: string; message: string }) => error.stderr || error.message,
  );
  const downloaded = findElectron(root);
  if (downloaded) return downloaded;
  if (/EACCES|EPERM|EROFS|Permission denied/i.test(complaints))
    throw new Error(
      `Electron cannot be unpacked into ${folder} (you may not write there; run "node ${installer}" once as its owner)`,
    );
  if (complaints.includes('ERR_REQUIRE_ESM'))
    throw new Error(`Electron cannot be installed with Node ${process.version} (use 20.19, 22.12 or a later release)`);
  throw new Error(
    `${failed} (${/^\w*Error.*$/m.exec(complaints)?.[0].slice(0, 200) ?? 'its installer gave no reason'})`,
  );
}

/** Why Electron ended at once, from what it printed, with the remedy where one is known. */
export function reasonForExit(complaints: string): string | undefined {
  if (/SUID sandbox|No usable sandbox/.test(complaints))
    return 'this system does not allow its sandbox; install the deb package, which is allowed one';
  const library = /error while loading shared libraries: ([^:]+)/.exec(complaints)?.[1];
  if (library) return `the library ${library} is missing; install the package that has it`;
  return /^.*(FATAL|Missing X server).*$/m.exec(complaints)?.[0].replace(/^\[.*?\] /, '');
}

export function hasDisplay(
  { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env,
  platform = process.platform,
): boolean {
  return platform === 'darwin' || platform === 'win32' ? !SSH_CONNECTION : Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. */
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
