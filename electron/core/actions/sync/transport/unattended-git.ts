import { spawn } from 'node:child_process';
import type { SystemGit } from '#core/storage/git/system-git';

export interface Outcome {
  /** `silent` where it was stopped for saying nothing. */
  readonly status: number | 'silent';
  readonly output: string;
  readonly errors: string;
}

export interface UnattendedOptions {
  readonly cwd: string;
  readonly patience: number;
  readonly signal?: AbortSignal;
  readonly input?: string;
  readonly variables?: Readonly<Record<string, string>>;
  readonly onErrors?: (text: string) => void;
}

const NO_PROMPTS = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  LC_ALL: 'C',
  LANGUAGE: 'C',
};
const KEPT_ERRORS = 20_000;

/** Runs a git command that may reach the network or a keychain, where nobody can answer a question. */
export function runUnattended(git: SystemGit, words: readonly string[], options: UnattendedOptions): Promise<Outcome> {
  const { cwd, signal, patience } = options;
  signal?.throwIfAborted();
  // In a session of its own, ssh has no terminal to ask on, whatever command or options the person has set for it.
  const detached = process.platform !== 'win32';
  const env = { ...git.variables, ...NO_PROMPTS, ...options.variables };
  const child = spawn(git.executable, words, { cwd, env, detached, windowsHide: true });
  return new Promise((resolve, reject) => {
    const output: Buffer[] = [];
    let errors = '';
    const finish = (status: Outcome['status']) => {
      clearTimeout(silence);
      signal?.removeEventListener('abort', stop);
      child.stdout.destroy();
      child.stderr.destroy();
      if (signal?.aborted) reject(signal.reason);
      else resolve({ status, output: Buffer.concat(output).toString(), errors });
    };
    function stop() {
      try {
        if (detached) process.kill(-child.pid!);
        else child.kill();
      } catch {
        // It ended by itself just now.
      }
      finish(child.exitCode ?? 'silent');
    }
    const silence = setTimeout(stop, patience);
    signal?.addEventListener('abort', stop);
    child.stdout.on('data', (chunk: Buffer) => {
      silence.refresh();
      output.push(chunk);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      silence.refresh();
      errors = (errors + text).slice(-KEPT_ERRORS);
      options.onErrors?.(text);
    });
    child.on('error', (error) => {
      clearTimeout(silence);
      reject(error);
    });
    child.on('close', (status) => finish(status ?? 1));
    // A shared ssh connection or a credential daemon outlives git and keeps its pipes open.
    child.on('exit', (status) => setTimeout(() => finish(status ?? 1), 2000).unref());
    child.stdin.on('error', () => {}).end(options.input);
  });
}
