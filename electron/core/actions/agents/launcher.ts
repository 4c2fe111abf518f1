import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CoppiceError } from '#shared/errors';
import { attachedTo } from '#shared/remembering';
import { appImageOf } from '#core/base/app-image';
import { digest } from '#core/base/digest';
import { isSameFile, realPath } from '#core/base/paths';
import { version } from '../../../../package.json';
import { listFolder, readJson, readText, writeAtomically, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';
import { agentData, launcherFile } from '#core/base/agent-folders';
import { type LaunchPlan, launcherText } from './launcher-text';

/** The oldest Node that the bundles run on. */
const OLDEST_NODE = 18;

/** Which copy of Coppice wrote the launcher. */
interface Origin {
  readonly version: string;
  readonly script: string;
  /** The first release did not note it. */
  readonly program?: string;
}

const originFile = (environment: Environment) => agentData(environment, 'launcher.json');

function launchOf({ launch }: Environment) {
  if (launch) return launch;
  throw new CoppiceError('not-found', 'This copy of Coppice does not know where its command line is.');
}

/** The running program, by a path that outlasts this run if it has one. */
function programOf(environment: Environment): string {
  const { executable } = launchOf(environment);
  return appImageOf(environment.variables, executable) ?? executable;
}

/**
 * The path below `Applications` that a Mac app will have, if it is not there yet. Until then it runs from its disk
 * image or from a random folder that macOS makes for each start, and both vanish.
 */
function uninstalledApp(environment: Environment): string | null {
  const [, folder, app] = /^(.*?)\/([^/]+\.app\/Contents\/MacOS\/Coppice)$/.exec(programOf(environment)) ?? [];
  return environment.platform === 'darwin' && app && !folder!.split('/').includes('Applications') ? app : null;
}

/** Node cannot read an archive, and some apps lie somewhere else each time, so there the script is copied out. */
function scriptFile(environment: Environment): string {
  const { script } = launchOf(environment);
  const isOutOfReach =
    /\.asar[\\/]/.test(script) || appImageOf(environment.variables, script) || uninstalledApp(environment);
  if (!isOutOfReach) return realPath(script);
  return agentData(environment, 'cli', digest(listFolder(path.dirname(script)).join()), path.basename(script));
}

/** The first Node on the `PATH` that is new enough, by its own path: a version manager's shim would choose by project. */
const findNode = attachedTo((environment: Environment) => {
  const question = `parseInt(process.versions.node) >= ${OLDEST_NODE} ? process.execPath : ''`;
  const options = { cwd: environment.home, env: environment.variables, timeout: 10_000, windowsHide: true };
  const found = { node: '' };
  findProgram(environment, 'node', ['.exe'], (file) => {
    const { status, stdout } = spawnSync(file, ['-p', question], { ...options, encoding: 'utf8' });
    found.node = status === 0 ? stdout.trim() : '';
    return found.node !== '';
  });
  return found;
});

function planLaunch(environment: Environment): LaunchPlan {
  const [program, script] = [programOf(environment), scriptFile(environment)];
  if (/^node(js)?(\.exe)?$/i.test(path.basename(program))) {
    // Homebrew removes a Node at each upgrade and keeps the link to it, which is not on a PATH that the Finder gives.
    const link = findProgram(environment, 'node', ['.exe'], (file) => isSameFile(file, program));
    return { script, node: program, spares: [link ?? program] };
  }
  const app = uninstalledApp(environment);
  const installed = app ? ['/', environment.home].map((top) => path.join(top, 'Applications', app)) : [];
  return { script, node: findNode(environment).node, spares: [...installed, program] };
}

/** Whether the launcher has nothing to run once this app has quit. */
export function dependsOnUninstalledApp(environment: Environment): boolean {
  if (!environment.launch || !uninstalledApp(environment)) return false;
  const { node, spares } = planLaunch(environment);
  return !node && !spares.slice(0, -1).some((spare) => fs.existsSync(spare));
}

const wantedText = (environment: Environment) => launcherText(environment, planLaunch(environment));

export const isLauncherCurrent = (environment: Environment) =>
  readText(launcherFile(environment)) === wantedText(environment);

/** Points the launcher at the running copy of Coppice. */
export function writeLauncher(environment: Environment): void {
  const [source, script] = [realPath(launchOf(environment).script), scriptFile(environment)];
  if (script !== source && !fs.existsSync(script)) {
    // The entry goes last, so that its presence shows the copy to be whole.
    const names = listFolder(path.dirname(source)).filter((name) => name !== path.basename(source));
    for (const name of [...names, path.basename(source)]) {
      writeAtomically(path.join(path.dirname(script), name), fs.readFileSync(path.join(path.dirname(source), name)));
    }
  }
  const file = launcherFile(environment);
  const origin: Origin = { version, script, program: programOf(environment) };
  if (!isLauncherCurrent(environment)) writeAtomically(file, wantedText(environment), { mode: 0o755 });
  else if ((fs.statSync(file).mode & 0o100) === 0) fs.chmodSync(file, 0o755);
  if (!isDeepStrictEqual(readJson(originFile(environment)), origin)) writeJson(originFile(environment), origin);
}

/** After an upgrade or a move, points the launcher at the running copy. It leaves a working one to whoever wrote it. */
export function mendLauncher(environment: Environment): void {
  if (!environment.launch) return;
  const written = readJson<Origin>(originFile(environment));
  const isNewer = version.localeCompare(written?.version ?? '', 'en', { numeric: true }) > 0;
  const needed = [written?.script, written?.program, launcherFile(environment)];
  if (isNewer || !needed.every((file) => fs.existsSync(file ?? ''))) writeLauncher(environment);
}
