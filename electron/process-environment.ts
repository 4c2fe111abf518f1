import { homedir, hostname } from 'node:os';
import path from 'node:path';
import type { Environment } from '#core/base/environment';

/** An agent may have removed the worktree that it ran in. Most of Node fails there, so the process moves home. */
function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    process.chdir(homedir());
    return process.cwd();
  }
}

/** The one place where hosts read the real machine for the core. */
export function processEnvironment(): Environment {
  return {
    home: homedir(),
    cwd: workingFolder(),
    platform: process.platform,
    hostname: hostname(),
    variables: process.env,
    now: () => new Date(),
    // Every bundle has a folder of its own in dist/.
    launch:
      typeof __dirname === 'string'
        ? { executable: process.execPath, script: path.join(__dirname, '../cli/coppice.cjs') }
        : undefined,
  };
}
