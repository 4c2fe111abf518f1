import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '../harness/home';
import { cliScript } from '../harness/programs';

export interface Row {
  readonly work: string;
  readonly ms: number;
  readonly baselineMs?: number;
  /** The most that it may take: a multiple of the baseline, or milliseconds where there is none. */
  readonly target?: number;
  readonly peakMb?: number;
}

export const median = (values: readonly number[]) =>
  [...values].sort((left, right) => left - right)[Math.floor(values.length / 2)]!;

/** Runs a program to its end. The home's variables leave out NODE_EXTRA_CA_CERTS, which would slow Node's start. */
export function timed(
  home: Home,
  [program, ...parameters]: readonly string[],
  { input = '', cwd = home.memory, env = {} } = {},
) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program!, parameters, {
    cwd,
    input,
    env: { ...home.env, ...env },
    maxBuffer: Infinity,
  });
  const ms = performance.now() - started;
  if (status !== 0) throw new Error(`${parameters.join(' ')} failed: ${stdout}${stderr}`);
  return { ms, stdout };
}

export const bareNode = (home: Home) => timed(home, [process.execPath, '-e', '0']).ms;

export function coppice(home: Home, parameters: readonly string[], options?: Parameters<typeof timed>[2]) {
  return timed(home, [process.execPath, cliScript, ...parameters], options);
}

export function withPeak(home: Home, parameters: readonly string[], options?: Parameters<typeof timed>[2]) {
  const file = path.join(home.folder, 'peak');
  const env = {
    NODE_OPTIONS: `--require ${JSON.stringify(path.resolve('e2e/bench/peak-memory.cjs'))}`,
    PEAK_FILE: file,
  };
  return {
    ms: coppice(home, parameters, { ...options, env }).ms,
    peakMb: Number(fs.readFileSync(file, 'utf8')) / 1024,
  };
}
