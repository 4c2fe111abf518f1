import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { CoppiceError } from '#shared/contract/errors';
import type { Environment } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';

export interface SystemGit {
  readonly executable: string;
  readonly variables: Environment['variables'];
}

/** Set when Coppice is started from a git hook, where they would aim every command at that other repository. */
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|PREFIX|NAMESPACE)$/;

export function findGit(environment: Environment): SystemGit | null {
  const executable = findProgram(environment, 'git', ['.exe']);
  if (!executable) return null;
  const own = Object.fromEntries(Object.entries(environment.variables).filter(([name]) => !INHERITED.test(name)));
  return {
    executable,
    variables: {
      ...own,
      GIT_OPTIONAL_LOCKS: '0',
      GIT_TERMINAL_PROMPT: '0',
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
}

/** System git, aimed at one folder. */
export interface GitRunner extends SystemGit {
  readonly spawn: (command: readonly string[], options?: RunOptions) => ChildProcessWithoutNullStreams;
  readonly run: (
    command: readonly string[],
    options?: RunOptions,
  ) => Promise<{ readonly status: number; readonly output: Buffer }>;
  /** The output, trimmed. */
  readonly text: (command: readonly string[], options?: RunOptions) => Promise<string>;
}

export function runnerIn(git: SystemGit, folder: string): GitRunner {
  const start: GitRunner['spawn'] = (command, { variables, signal } = {}) => {
    const child = spawn(git.executable, command, {
      cwd: folder,
      env: { ...git.variables, ...variables },
      signal,
      windowsHide: true,
    });
    // Git may exit without reading its input; its status says what happened.
    child.stdin.on('error', () => {});
    return child;
  };
  const run: GitRunner['run'] = (command, options = {}) =>
    new Promise((resolve, reject) => {
      const child = start(command, options);
      const output: Buffer[] = [];
      const errors: Buffer[] = [];
      child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
      child.stderr.on('data', (chunk: Buffer) => errors.push(chunk));
      child.on('error', reject).on('close', (status) => {
        if (status === 0 || options.expected?.includes(status ?? -1))
          return resolve({ status: status!, output: Buffer.concat(output) });
        const said = Buffer.concat(errors).toString().trim().slice(-2000);
        const isDamage = /bad (object|tree)|corrupt|unable to read|is empty|could not read [0-9a-f]{40}/i.test(said);
        reject(
          isDamage
            ? damaged(said)
            : new CoppiceError('git-failed', `git ${command[0]} failed: ${said || `exit status ${status}`}`),
        );
      });
      child.stdin.end(options.input);
    });
  return {
    ...git,
    spawn: start,
    run,
    text: async (command, options) => (await run(command, options)).output.toString().trim(),
  };
}

export function damaged(cause: string): CoppiceError {
  return new CoppiceError(
    'damaged-repository',
    `The git repository is damaged: ${cause}`,
    'Nothing was written. Run "git fsck" in it, or clone it again from its remote.',
  );
}
