import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { listFolder } from '#core/base/disk';

const ATTEMPTS = 100;
const PAUSE_MS = 100;

function homeOf(pid: number): string | undefined {
  const variables = orElse('', () => fs.readFileSync(`/proc/${pid}/environ`, 'utf8')).split('\0');
  return variables.find((variable) => variable.startsWith('HOME='))?.slice('HOME='.length);
}

/** Only a test gives a process a home inside its scratch folder. None are found where there is no `/proc`. */
function processesAtHomeIn(folder: string): number[] {
  const pids = listFolder('/proc').map(Number).filter(Number.isInteger);
  return pids.filter((pid) => pid !== process.pid && `${homeOf(pid)}${path.sep}`.startsWith(folder + path.sep));
}

/**
 * Removes a test's folder, and first ends what the test left running there: hooks, automatic sync and git all detach
 * processes that go on writing. `rmSync`'s own retries do not help, as they never list a folder a second time.
 */
export function removeScratch(folder: string): void {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    try {
      const running = processesAtHomeIn(folder);
      for (const pid of running) process.kill(pid, 'SIGKILL');
      if (running.length === 0) return fs.rmSync(folder, { recursive: true, force: true });
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  throw new Error(`Processes ${processesAtHomeIn(folder).join(', ')} in ${folder} could not be ended.`);
}
