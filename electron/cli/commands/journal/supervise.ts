import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
// Node's own `spawn` cannot start the `.cmd` files that npm installs on Windows.
import spawn from 'cross-spawn';
import { outputPipes } from './pipes';

export interface Launch {
  readonly command: readonly string[];
  readonly variables: NodeJS.ProcessEnv;
  /** Where its output is copied to. Null gives the program our own streams, and so the terminal. */
  readonly stdout: Writable | null;
  /** Given the end of the output so far, every few seconds and at the end. */
  readonly keep: (output: { stdout: string; stderr: string }) => Promise<unknown>;
}

export interface Ending {
  readonly exitCode: number;
  readonly signal: NodeJS.Signals | null;
  /** It was killed, or failed after being asked to stop. */
  readonly interrupted: boolean;
  /** Why it never started. */
  readonly error?: NodeJS.ErrnoException;
}

const TAIL_BYTES = 48_000;
const KEEP_EVERY_MS = 3000;
const QUIET_MS = 200;
const STOPPING: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGHUP'];

function copy(from: Readable | null, to: Writable) {
  let tail = Buffer.alloc(0);
  let seen = 0;
  from?.on('data', (chunk: Buffer) => {
    seen += chunk.length;
    tail = Buffer.concat([tail, chunk]).subarray(-TAIL_BYTES);
  });
  from?.pipe(to, { end: false });
  // Our reader has gone, and the program should find that out as it would have without us.
  to.once('error', () => from?.destroy());
  return {
    text: () => tail.toString(),
    seen: () => seen,
    waiting: () => Boolean(from?.isPaused() && !from.destroyed),
    closed: from && new Promise((resolve) => from.once('close', resolve)),
    stop: () => from?.destroy(),
  };
}

function forwardSignals(child: ChildProcess, onStop: () => void): () => void {
  const forward = (signal: NodeJS.Signals) => {
    if (STOPPING.includes(signal)) onStop();
    // A terminal sends these two to the program as well, and many programs quit on a second Ctrl-C.
    const fromKeyboard = process.stdin.isTTY && (signal === 'SIGINT' || signal === 'SIGQUIT');
    if (!fromKeyboard) child.kill(signal);
  };
  const signals = [...STOPPING, 'SIGUSR1', 'SIGUSR2'].filter((signal) => signal in os.constants.signals);
  signals.forEach((signal) => process.on(signal, forward));
  return () => signals.forEach((signal) => process.off(signal, forward));
}

/** Runs a program to its end with our input, passing signals in and output out. */
export async function supervise({ command: [file, ...args], variables, stdout, keep }: Launch): Promise<Ending> {
  const pipes = stdout ? outputPipes() : [];
  const outputs = [0, 1].map((index) => pipes[index]?.writer ?? (stdout ? 'pipe' : 'inherit'));
  const child = spawn(file!, args, { env: variables, stdio: ['inherit', ...outputs] });
  pipes.forEach(({ writer }) => fs.closeSync(writer));
  const out = copy(pipes[0]?.reader ?? child.stdout, stdout ?? process.stdout);
  const errors = copy(pipes[1]?.reader ?? child.stderr, process.stderr);
  const seen = () => out.seen() + errors.seen();
  let asked = false;
  let kept = 0;
  let keeping: Promise<unknown> = Promise.resolve();
  const keepNew = () => {
    if (kept === seen()) return;
    kept = seen();
    keeping = keeping.then(() => keep({ stdout: out.text(), stderr: errors.text() }));
  };
  const timer = setInterval(keepNew, KEEP_EVERY_MS);
  const stopForwarding = forwardSignals(child, () => (asked = true));
  const closed = Promise.all([out.closed, errors.closed]);

  const ending = await new Promise<Ending>((resolve) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      // On Windows a missing program is known only once cmd has been started to look for it.
      if (child.pid === undefined || error.code === 'ENOENT')
        resolve({ exitCode: error.code === 'ENOENT' ? 127 : 126, signal: null, interrupted: false, error });
    });
    child.once('exit', (code, signal) => {
      const exitCode = signal ? 128 + os.constants.signals[signal] : code!;
      resolve({ exitCode, signal, interrupted: signal !== null || (asked && exitCode !== 0) });
    });
  });
  stopForwarding();
  // Something that it left in the background may hold the pipes for ever, so stop once they are drained and quiet.
  for (let before = -1; before !== seen() || out.waiting() || errors.waiting();) {
    before = seen();
    if (await Promise.race([closed, sleep(QUIET_MS, false, { ref: false })])) break;
  }
  out.stop();
  errors.stop();
  clearInterval(timer);
  keepNew();
  await keeping;
  return ending;
}
