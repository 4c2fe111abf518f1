import { type ChildProcess, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import spawn from 'cross-spawn';
import { orElse } from '#shared/or-else';
import { ASSISTANT_FOLDER_PREFIX, ASSISTANT_VARIABLE } from '#shared/sessions/session';
import { writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';

export interface Launch {
  readonly program: string;
  /** Without these, `program` is a command for the shell. */
  readonly words?: readonly string[];
  readonly variables: Environment['variables'];
  /** Settings that have no flag, as JSON files in its folder. */
  readonly files?: Readonly<Record<string, object>>;
}

export interface Ending {
  /** Why Coppice stopped it, if it did. */
  readonly stopped: 'time' | 'output' | null;
  /** Null if a signal ended it, or if it never started. */
  readonly status: number | null;
  readonly output: string;
  readonly errors: string;
}

const MOST_BYTES = 16_000_000;
/** How long its pipes may stay open after it has exited, held by a process that left its group. */
const DRAIN_MS = 2000;

function killAll({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform !== 'win32') orElse(false, () => process.kill(-pid, 'SIGKILL'));
  // Windows may have given a finished process's id to another.
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}

function watch(child: ChildProcess, seconds: number, signal: AbortSignal): Promise<Ending> {
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  let stopped: Ending['stopped'] = null;
  let bytes = 0;
  const kill = () => killAll(child);
  const stop = (why: Ending['stopped']) => {
    stopped ??= why;
    kill();
  };
  const keepIn = (chunks: Buffer[]) => (chunk: Buffer) =>
    (bytes += chunk.length) > MOST_BYTES ? stop('output') : chunks.push(chunk);
  const timers = [setTimeout(() => stop('time'), seconds * 1000)];
  signal.addEventListener('abort', kill);
  child.stdout!.on('data', keepIn(output));
  child.stderr!.on('data', keepIn(errors));
  return new Promise((resolve) => {
    function finish(): void {
      timers.forEach(clearTimeout);
      signal.removeEventListener('abort', kill);
      for (const stream of child.stdio) stream?.destroy();
      const status = child.pid === undefined ? null : child.exitCode;
      resolve({ stopped, status, output: `${Buffer.concat(output)}`, errors: `${Buffer.concat(errors)}` });
    }
    child.once('close', finish);
    child.once('error', (error) => {
      errors.push(Buffer.from(error.message));
      finish();
    });
    child.once('exit', () => {
      kill();
      timers.push(setTimeout(finish, DRAIN_MS));
    });
  });
}

/** Runs a program in a new folder with `input` on its standard input. Neither the folder nor any of its processes outlives the call. */
export async function runContained(
  launch: Launch,
  input: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Ending> {
  signal.throwIfAborted();
  const cwd = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), ASSISTANT_FOLDER_PREFIX)));
  let child: ChildProcess | undefined;
  function clear(): void {
    if (child?.exitCode === null && child.signalCode === null) killAll(child);
    orElse(undefined, () => fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  }
  // In a group of its own, the program would not notice that Coppice has quit.
  process.once('exit', clear);
  try {
    for (const [file, content] of Object.entries(launch.files ?? {})) writeJson(path.join(cwd, file), content);
    child = spawn(launch.program, launch.words ?? [], {
      cwd,
      env: { ...launch.variables, PWD: cwd, [ASSISTANT_VARIABLE]: '1' },
      shell: !launch.words,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    // A program that fails at once does not read its input, and its own message says why.
    child.stdin!.on('error', () => {}).end(input);
    const ending = await watch(child, seconds, signal);
    signal.throwIfAborted();
    return ending;
  } finally {
    process.off('exit', clear);
    clear();
  }
}
