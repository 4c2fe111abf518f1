import { parseArgs } from 'node:util';
import { CoppiceError } from '#shared/errors';
import { writeQuickCheckpoint } from '#core/app/quick';
import { errorCode } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import { describeRecord } from './record-report';

const one = { type: 'string' } as const;
const many = { type: 'string', multiple: true } as const;
const options = {
  repo: one,
  json: { type: 'boolean' },
  yes: { type: 'boolean', short: 'y' },
  body: one,
  project: one,
  title: one,
  agent: one,
  decision: many,
  finding: many,
  'dead-end': many,
  'open-loop': many,
  test: many,
  'next-action': many,
  evidence: many,
} as const;

/**
 * Writes a plain checkpoint without loading the full program, and gives the text to print. Gives null for anything
 * else: help, an option that has to read the journal, or a failure, which the full program will meet and word.
 */
export async function quickCheckpoint(environment: Environment, args: readonly string[]): Promise<string | null> {
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    const { repo, json, yes: _yes, body, project, title, agent, ...lines } = values;
    if (positionals.join(' ') !== 'checkpoint' || body === undefined) return null;
    const recorded = await writeQuickCheckpoint(environment, { repo, project }, { focus: body, title, agent, lines });
    return json ? JSON.stringify(recorded) : describeRecord(recorded).join('\n');
  } catch (error) {
    const isExpected = error instanceof CoppiceError || errorCode(error)?.startsWith('ERR_PARSE_ARGS');
    if (!isExpected) log(environment, 'quick checkpoint', error);
    return null;
  }
}
