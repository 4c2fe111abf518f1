import { readText } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { readProcessStatus } from '#core/base/processes';

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly hasTerminal: boolean;
  readonly words: readonly string[];
}

const SHELL = /(^|\/)-?(sh|bash|dash|zsh|fish|env)$/;
const HEADLESS = new Set(['-p', '--print', '--prompt', 'exec', 'e', 'review', '--acp', '--experimental-acp']);

async function describeProcess({ platform }: Environment, pid: number): Promise<Process | null> {
  if (platform === 'win32' || pid <= 1) return null;
  if (platform === 'linux') {
    const status = readProcessStatus(pid);
    if (!status) return null;
    const [, parent, , , terminal] = status;
    return {
      pid,
      parent: Number(parent),
      hasTerminal: terminal !== '0',
      words: (readText(`/proc/${pid}/cmdline`) ?? '').split('\0'),
    };
  }
  const { spawnSync } = await import('node:child_process');
  const { stdout } = spawnSync('ps', ['-o', 'ppid=,tty=,args=', '-p', String(pid)], {
    encoding: 'utf8',
    timeout: 1000,
  });
  const [parent, terminal, ...words] = (stdout ?? '').trim().split(/\s+/);
  return terminal ? { pid, parent: Number(parent), hasTerminal: !terminal.startsWith('?'), words } : null;
}

/** The client that ran this hook: the nearest ancestor that is not a shell. */
export async function clientProcess(environment: Environment, parent: number): Promise<Process | null> {
  let found = await describeProcess(environment, parent);
  while (found && SHELL.test(found.words[0] ?? '')) found = await describeProcess(environment, found.parent);
  return found;
}

/** Whether a person is at the other end. In doubt the answer is no, so that no script's output is ever disturbed. */
export function isAttended({ variables }: Environment, client: Pick<Process, 'hasTerminal' | 'words'> | null): boolean {
  if (variables.CI || variables.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk')) return false;
  if (client?.words.slice(1).some((word) => HEADLESS.has(word.split('=')[0]!))) return false;
  const inEditor = Boolean(variables.CURSOR_VERSION) || variables.CLAUDE_CODE_ENTRYPOINT === 'claude-vscode';
  return inEditor || (client?.hasTerminal ?? variables.CLAUDE_CODE_ENTRYPOINT === 'cli');
}
