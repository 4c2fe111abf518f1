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
  /** A program to run in the client's place, which starts the client itself, and the answer that the model then gives. */
  readonly borrower?: { readonly words: readonly string[]; readonly answer: string };
  readonly script?: readonly Turn[];
  readonly variables?: Readonly<Record<string, string>>;
}

const probe = fileURLToPath(new URL('probe.ts', import.meta.url));

interface Outcome {
  readonly output: string;
  readonly requests: string[];
  readonly tools: string[];
}

/** Runs a real client once, with an empty environment and no network. */
export async function runClient(visit: Visit): Promise<Outcome> {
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
  const { status, ...outcome } = JSON.parse(stdout);
  if (status !== 0) throw new Error(`${visit.client} exited with ${status}:\n${outcome.output}`);
  return outcome;
}

/** Gives the text of each request that a real client makes to its model. */
export async function askClient(visit: Visit): Promise<string[]> {
  const { requests, output } = await runClient(visit);
  if (requests.length === 0) throw new Error(`${visit.client} asked its model nothing:\n${output}`);
  return requests;
}
