import { parseArgs } from 'node:util';
import { listSessionsQuickly } from '#core/app/quick';
import type { Environment } from '#core/base/environment';
import { table } from '../../terminal';
import { rowOf } from './rows';

const options = { repo: { type: 'string' }, json: { type: 'boolean' }, yes: { type: 'boolean', short: 'y' } } as const;

/**
 * Lists the sessions without loading the full program, and gives the text to print. Gives null for anything else: other
 * words, new transcripts, an empty list or a failure, all of which the full program will meet and word.
 */
export async function quickList(environment: Environment, args: readonly string[]): Promise<string | null> {
  try {
    const { values, positionals } = parseArgs({ args: [...args], options, allowPositionals: true });
    const sessions = positionals.join(' ') === 'sessions' && (await listSessionsQuickly(environment, values.repo));
    if (!sessions || sessions.length === 0) return null;
    return values.json ? JSON.stringify(sessions) : table(sessions.map(rowOf)).join('\n');
  } catch {
    return null;
  }
}
