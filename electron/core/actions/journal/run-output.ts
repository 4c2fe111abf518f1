import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { maskSecrets } from '#shared/safety/secrets';
import { cleanText } from '#shared/journal/escaping';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { runsFolder } from './runs';

export interface RunOutput {
  readonly stdout: string;
  readonly stderr: string;
}

const TAIL_CHARACTERS = 16_000;
const KEPT_RUNS = 500;

const outputFolder = (environment: Environment, folder: string) => path.join(runsFolder(environment, folder), 'output');
const nameOf = (id: string) => `${encodeURIComponent(id)}.json`;

/** Masking comes before the cut, which could leave the unrecognisable half of a secret. */
async function tailOf(text: string): Promise<string> {
  return (await maskSecrets(cleanText(stripVTControlCharacters(text)))).slice(-TAIL_CHARACTERS);
}

export async function keepOutput(
  environment: Environment,
  folder: string,
  id: string,
  output: RunOutput,
): Promise<void> {
  const kept = outputFolder(environment, folder);
  const tails: RunOutput = { stdout: await tailOf(output.stdout), stderr: await tailOf(output.stderr) };
  writeJson(path.join(kept, nameOf(id)), tails, { disposable: true, mode: 0o600 });
  for (const name of listFolder(kept).slice(0, -KEPT_RUNS)) fs.rmSync(path.join(kept, name), { force: true });
}

export function readRunOutput(environment: Environment, folder: string, id: string): RunOutput | undefined {
  const kept = readJson<RunOutput>(path.join(outputFolder(environment, folder), nameOf(id)));
  return typeof kept?.stdout === 'string' && typeof kept.stderr === 'string' ? kept : undefined;
}
