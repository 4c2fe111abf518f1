import { parseJson } from '#shared/or-else';
import { readText } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';
import { readProcessStatus } from '#core/base/processes';
import type { Client } from '#core/actions/agents/clients/client';

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly hasTerminal: boolean;
  readonly words: readonly string[];
}

type Describe = (pid: number) => Process | null | Promise<Process | null>;

const SHELL = /(^|[\\/])-?(sh|bash|dash|zsh|fish|env|cmd|powershell|pwsh)(\.exe)?$/i;
/** Windows keeps a dead parent's id, which a later process may have taken, so ancestors can go round in a circle. */
const MOST_SHELLS = 8;

function describeOnLinux(pid: number): Process | null {
  const status = readProcessStatus(pid);
  if (!status) return null;
  const [, parent, , , terminal] = status;
  const words = (readText(`/proc/${pid}/cmdline`) ?? '').split('\0');
  return { pid, parent: Number(parent), hasTerminal: terminal !== '0', words };
}

// Base64 keeps the console's code page out of it, and the query holds no double quote for the command line to lose.
const WINDOWS_QUERY = [
  '$all = Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, SessionId, CommandLine',
  '[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes((ConvertTo-Json -Compress @($all))))',
].join('; ');

interface WindowsProcess {
  readonly ProcessId: number;
  readonly ParentProcessId: number;
  readonly SessionId: number;
  readonly CommandLine: string | null;
}

function describeAmong(listing: string): Describe {
  const all = parseJson(Buffer.from(listing, 'base64').toString());
  return (pid) => {
    const found = Array.isArray(all) && (all as WindowsProcess[]).find(({ ProcessId }) => ProcessId === pid);
    if (!found || !found.CommandLine) return null;
    const words = (found.CommandLine.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ''));
    // Windows does not say who has a console. Session 0, of services and scheduled tasks, has nobody at it.
    return { pid, parent: found.ParentProcessId, hasTerminal: found.SessionId !== 0, words };
  };
}

async function chooseDescribe(environment: Environment): Promise<Describe> {
  if (environment.platform === 'linux') return describeOnLinux;
  const { execFile } = await import('node:child_process');
  const ask = (program: string, words: string[], timeout: number) =>
    new Promise<string>((resolve) => {
      const options = { env: environment.variables, timeout, windowsHide: true, maxBuffer: Infinity };
      execFile(program, words, options, (_error, output) => resolve(output)).stdin?.end();
    });
  if (environment.platform === 'win32') {
    // PowerShell is slow to start, so it is asked once, for all processes.
    const shell = findProgram(environment, 'powershell', ['.exe']);
    return describeAmong(
      shell ? await ask(shell, ['-NoProfile', '-NonInteractive', '-Command', WINDOWS_QUERY], 3000) : '',
    );
  }
  return async (pid) => {
    const line = await ask('/bin/ps', ['-o', 'ppid=,tty=,args=', '-p', String(pid)], 1000);
    const [parent, terminal, ...words] = line.trim().split(/\s+/);
    return terminal ? { pid, parent: Number(parent), hasTerminal: !terminal.startsWith('?'), words } : null;
  };
}

/** The client that ran this hook: the nearest ancestor that is not a shell. */
export async function clientProcess(environment: Environment, parent: number): Promise<Process | null> {
  const describe = await chooseDescribe(environment);
  for (let pid = parent, shells = 0; pid > 1 && shells <= MOST_SHELLS; shells++) {
    const found = await describe(pid);
    if (!found || !SHELL.test(found.words[0] ?? '')) return found;
    pid = found.parent;
  }
  return null;
}

/** Whether a person is at the other end. In doubt the answer is no, so that no script's output is ever disturbed. */
export function isAttended(
  { variables }: Environment,
  { headlessWords }: Client,
  running: Pick<Process, 'hasTerminal' | 'words'> | null,
): boolean {
  if (variables.CI || variables.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk')) return false;
  if (running?.words.slice(1).some((word) => headlessWords?.includes(word.split('=')[0]!))) return false;
  const inEditor = Boolean(variables.CURSOR_VERSION) || variables.CLAUDE_CODE_ENTRYPOINT === 'claude-vscode';
  return inEditor || (running?.hasTerminal ?? variables.CLAUDE_CODE_ENTRYPOINT === 'cli');
}
