import { execFile } from 'node:child_process';
import fs from 'node:fs';
import type { Check } from '#shared/contract/agents';
import { type Environment, labelFolder } from '#core/base/environment';
import { launcherFile } from '#core/base/agent-folders';
import { dependsOnUninstalledApp } from '../launcher';

const GREETING = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'coppice-doctor', version: '1' } },
};

/** Starts the MCP server as a client would, through the launcher, and waits for its answer. */
export async function checkLauncher(environment: Environment): Promise<Check> {
  const launcher = launcherFile(environment);
  const label = labelFolder(environment, launcher);
  const fault = (message: string): Check => ({
    agent: 'coppice',
    check: 'launcher',
    ok: false,
    remedy: 'repair',
    message,
  });
  if (!fs.existsSync(launcher)) return fault(`${label} is missing, so no hook or MCP server can start.`);
  if (dependsOnUninstalledApp(environment)) {
    const message = 'Move Coppice to Applications. Where it is now, agents lose their hooks and tools when it quits.';
    return { ...fault(message), remedy: 'person' };
  }
  const [program, ...words] = environment.platform === 'win32' ? ['cmd.exe', '/d', '/c', launcher] : [launcher];
  return new Promise((resolve) => {
    const options = { cwd: environment.home, env: environment.variables, timeout: 60_000, windowsHide: true };
    const child = execFile(program!, [...words, 'mcp'], options, (error, output, errors) => {
      if (output.includes('"serverInfo"'))
        resolve({ agent: 'coppice', check: 'launcher', ok: true, message: `The MCP server answers through ${label}.` });
      else
        resolve(
          fault(
            `${label} does not start Coppice: ${/^.*(Error|not found).*$/m.exec(errors)?.[0] ?? error?.message.split('\n')[0] ?? 'it gave no answer'}`,
          ),
        );
    });
    child.stdin?.on('error', () => {}).end(`${JSON.stringify(GREETING)}\n`);
  });
}
