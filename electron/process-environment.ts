import os from 'node:os';
import type { Environment } from '#core/environment';

/** The one place where hosts read the real machine for the core. */
export function processEnvironment(): Environment {
  return {
    home: os.homedir(),
    cwd: process.cwd(),
    platform: process.platform,
    hostname: os.hostname(),
    variables: process.env,
    now: () => new Date(),
  };
}
