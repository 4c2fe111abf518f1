import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { readSealed, saveSealed } from '#core/base/cache';
import { type Environment, foldersOf } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';
import { gitFailure } from './errors';

export interface SystemGit {
  readonly executable: string;
  /** Such as 239 for 2.39. */
  readonly version: number;
  readonly variables: Environment['variables'];
}

/** Set when Coppice is started from a git hook, where they would aim every command at that other repository. */
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;

/** On a Mac without the developer tools, this is a stub that opens their installer each time it is run. */
const APPLE_GIT = '/usr/bin/git';
/** A wrapper stays the same while the git behind it changes, so what another process was told holds only this long. */
const TRUSTED_MS = 600_000;
const versions = new Map<string, number | null>();

/** Null for a program that does not run. */
function askVersion(executable: string, environment: Environment): number | null {
  const { platform, variables } = environment;
  const ask = (program: string, word: string) =>
    spawnSync(program, [word], { env: variables, encoding: 'utf8', windowsHide: true });
  if (platform === 'darwin' && executable === APPLE_GIT) {
    const tools = ask('/usr/bin/xcode-select', '-p').stdout?.trim();
    if (!tools || !fs.existsSync(tools + APPLE_GIT)) return null;
  }
  const file = path.join(foldersOf(environment).cache, 'git-version.json');
  const key = [executable, fs.statSync(executable).ctimeMs, Math.floor(Date.now() / TRUSTED_MS)].join();
  const stored = readSealed<{ key: string; version: number }>(file);
  if (stored?.key === key) return stored.version;
  const { status, stdout } = ask(executable, '--version');
  const [, major, minor] = (status === 0 && /^git version (\d+)\.(\d+)/.exec(stdout)) || [];
  if (!major) return null;
  const version = Number(major) * 100 + Number(minor);
  saveSealed(file, { key, version });
  return version;
}

/** The first git on the `PATH` that runs. */
export function findGit(environment: Environment): SystemGit | null {
  const executable = findProgram(environment, 'git', ['.exe'], (file) => {
    if (!versions.has(file)) versions.set(file, askVersion(file, environment));
    return versions.get(file) !== null;
  });
  if (!executable) return null;
  const own = Object.fromEntries(Object.entries(environment.variables).filter(([name]) => !INHERITED.test(name)));
  return {
    executable,
    version: versions.get(executable)!,
    variables: {
      ...own,
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
      GIT_ASKPASS: '',
      GCM_INTERACTIVE: 'never',
      GIT_LITERAL_PATHSPECS: '1',
      LC_MESSAGES: 'C',
      LANGUAGE: 'C',
    },
  };
}

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly variables?: Environment['variables'];
  readonly signal?: AbortSignal;
  /** Exit statuses besides 0 that are answers and not failures. */
  readonly expected?: readonly number[];
  /** For what may reach the network or a keychain: it gets no terminal, and is stopped after this long a silence. */
  readonly patience?: number;
  readonly onErrors?: (text: string) => void;
}

export interface Outcome {
  /** `silent` where it was stopped for saying nothing. */
  readonly status: number | 'silent';
  readonly output: Buffer;
  readonly errors: string;
}

type Command<Result> = (words: readonly string[], options?: RunOptions) => Result;

/** System git, aimed at one folder. Nothing else starts git. */
export interface GitRunner extends SystemGit {
  readonly spawn: Command<ChildProcessWithoutNullStreams>;
  /** Gives the outcome, whatever the exit status. */
  readonly attempt: Command<Promise<Outcome>>;
  /** Fails with git's own reason. */
  readonly run: Command<Promise<Outcome>>;
  /** The output of `run`, trimmed. */
  readonly text: Command<Promise<string>>;
  /** The output less its last line end, for a caller that cannot wait. Here `patience` limits the whole run. */
  readonly textSync: Command<string>;
  /** For upkeep that may outlive this process, and whose outcome does not matter. */
  readonly launch: (words: readonly string[]) => void;
}

const UNATTENDED = { SSH_ASKPASS_REQUIRE: 'never', LC_ALL: 'C' };
const KEPT_ERRORS = 20_000;

/** In a session of its own, ssh has no terminal to ask on, whatever command or options the person has set for it. */
const isDetached = ({ patience }: RunOptions) => patience !== undefined && process.platform !== 'win32';

/** Ends a detached git with all that it started, unless they have ended already. Git that never started has no id. */
const endGroup = (id: number | undefined) => id && orElse(false, () => process.kill(-id));

function collect(child: ChildProcessWithoutNullStreams, options: RunOptions): Promise<Outcome> {
  const { signal, patience } = options;
  return new Promise((resolve, reject) => {
    const output: Buffer[] = [];
    let errors = '';
    const finish = (status: Outcome['status']) => {
      clearTimeout(silence);
      signal?.removeEventListener('abort', stop);
      child.stdout.destroy();
      child.stderr.destroy();
      if (signal?.aborted) reject(signal.reason);
      else resolve({ status, output: Buffer.concat(output), errors });
    };
    function stop() {
      if (isDetached(options)) endGroup(child.pid);
      else child.kill();
      finish(child.exitCode ?? 'silent');
    }
    const silence = patience === undefined ? undefined : setTimeout(stop, patience);
    signal?.addEventListener('abort', stop);
    child.stdout.on('data', (chunk: Buffer) => {
      silence?.refresh();
      output.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      silence?.refresh();
      errors = (errors + text).slice(-KEPT_ERRORS);
      options.onErrors?.(text);
    });
    child.on('error', (error) => {
      clearTimeout(silence);
      reject(error);
    });
    child.on('close', (status) => finish(status ?? 1));
    // A shared ssh connection or a credential daemon outlives git and keeps its pipes open.
    if (silence) child.on('exit', (status) => setTimeout(() => finish(status ?? 1), 2000).unref());
    child.stdin.end(options.input);
  });
}

export function runnerIn(git: SystemGit, folder: string): GitRunner {
  const settingsFor = (options: RunOptions) => ({
    cwd: folder,
    env: { ...git.variables, ...(options.patience !== undefined && UNATTENDED), ...options.variables },
    detached: isDetached(options),
    windowsHide: true,
  });
  const start: GitRunner['spawn'] = (words, options = {}) => {
    const child = spawn(git.executable, words, { ...settingsFor(options), signal: options.signal });
    // Git may exit without reading its input; its status says what happened.
    child.stdin.on('error', () => {});
    return child;
  };
  const attempt: GitRunner['attempt'] = async (words, options = {}) => {
    options.signal?.throwIfAborted();
    return collect(start(words, { ...options, signal: undefined }), options);
  };
  const run: GitRunner['run'] = async (words, options) => {
    const outcome = await attempt(words, options);
    if (outcome.status === 0 || options?.expected?.some((status) => status === outcome.status)) return outcome;
    throw gitFailure(words, outcome.errors);
  };
  const text: GitRunner['text'] = async (words, options) => (await run(words, options)).output.toString().trim();
  const textSync: GitRunner['textSync'] = (words, options = {}) => {
    const settings = { ...settingsFor(options), timeout: options.patience, maxBuffer: Infinity };
    const { pid, status, stdout, stderr, error } = spawnSync(git.executable, words, { ...settings, encoding: 'utf8' });
    if (status === 0 || options.expected?.includes(status ?? -1)) return stdout.trimEnd();
    if (error && isDetached(options)) endGroup(pid);
    throw error ?? gitFailure(words, stderr);
  };
  const launch: GitRunner['launch'] = (words) =>
    spawn(git.executable, words, { ...settingsFor({}), detached: true, stdio: 'ignore' })
      .on('error', () => {})
      .unref();
  return { ...git, spawn: start, attempt, run, text, textSync, launch };
}
