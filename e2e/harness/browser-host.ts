import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Home } from './home';
import { cliScript } from './programs';

/** Starts `coppice serve` in a home, and gives the address that it printed. */
export async function serve(home: Home, script = cliScript) {
  const child = spawn(process.execPath, [script, 'serve', '--port', '0'], { cwd: home.folder, env: home.env });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  const exited = once(child, 'exit');
  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (typeof url !== 'string') throw new Error(`coppice serve stopped: ${errors}`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
