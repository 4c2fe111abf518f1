import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { RealClient } from './recipes';
import type { Turn } from './stand-in-model';

export interface Visit {
  readonly client: RealClient;
  readonly home: string;
  readonly project: string;
  readonly prompt: string;
  readonly script?: readonly Turn[];
  readonly variables?: Readonly<Record<string, string>>;
}

const probe = fileURLToPath(new URL('probe.ts', import.meta.url));

/** Runs a real client once, with an empty environment and no network, and gives the text of each request to its model. */
export async function askClient(visit: Visit): Promise<string[]> {
  const bin = process.env.HARNESS_BIN;
  if (!bin || !fs.existsSync(path.join(bin, visit.client)))
    throw new Error(`Set HARNESS_BIN to a folder that holds ${visit.client}. See docs/agents.md.`);
  const env = {
    HARNESS_BIN: bin,
    PATH: [bin, path.dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(':'),
  };
  const isolated = [process.getuid!() === 0 ? '-n' : '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const words = [...isolated, process.execPath, '--import', 'tsx', probe, JSON.stringify(visit)];
  const { stdout } = await promisify(execFile)('unshare', words, { env, maxBuffer: Infinity });
  const { status, requests, output } = JSON.parse(stdout);
  if (status !== 0 || requests.length === 0) throw new Error(`${visit.client} exited with ${status}:\n${output}`);
  return requests;
}
