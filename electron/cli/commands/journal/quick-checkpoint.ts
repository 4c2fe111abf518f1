import { parseArgs } from 'node:util';
import { writeCheckpoint } from '#core/model/records/write-record';
import { locateMemory } from '#core/base/machine';
import { resolveProject } from '#core/model/projects/resolve';
import { syncSoon } from '#core/actions/sync/automatic';
import { processEnvironment } from '../../../process-environment';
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

async function attempt(args: readonly string[]): Promise<string | null> {
  const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
  const { repo, json, yes: _yes, body, project: name, title, agent, ...lines } = values;
  if (positionals.join(' ') !== 'checkpoint' || body === undefined) return null;
  const environment = processEnvironment();
  const folder = locateMemory(environment, repo);
  const project = resolveProject(environment, folder, { name, by: agent ? 'agent' : 'person' });
  const written = await writeCheckpoint(environment, folder, project, { focus: body, title, agent, lines });
  if (written.place === 'memory') syncSoon({ environment, folder: () => folder });
  const recorded = { ...written, proposals: [], unmatched: [] };
  return json ? JSON.stringify(recorded) : describeRecord(recorded).join('\n');
}

/**
 * Writes a plain checkpoint without loading the full program. Gives false, having written none, for anything
 * else: help, an option that has to read the journal, or a failure, which the full program will meet and word.
 */
export async function quickCheckpoint(args: readonly string[]): Promise<boolean> {
  const report = await attempt(args).catch(() => null);
  if (report !== null) process.stdout.write(`${report}\n`);
  return report !== null;
}
