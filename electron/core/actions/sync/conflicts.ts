import { CoppiceError } from '#shared/errors';
import type { Conflict } from '#shared/contract/sync';
import { fitText } from '#shared/diff/entry-changes';
import type { Context } from '#core/base/context';
import { withLock } from '#core/storage/git/locks';
import { asWriter } from '#core/storage/git/publish';
import { byPrefix } from '#core/storage/memory/find';
import { openMemory } from '#core/storage/memory/open';
import { requireWritable, type Snapshot, scanMemory } from '#core/storage/memory/snapshot';
import type { Answer } from './merge/question';
import { planMerge } from './plan';
import { receive } from './receive';
import { addPastSync, runningLock, readSyncStatus, updateSyncStatus } from './records';
import { refuseStaged } from './refusals';

/** Worked out afresh each time, since the person may have gone on curating. */
export async function findConflicts(snapshot: Snapshot): Promise<readonly Conflict[]> {
  const { environment, folder } = snapshot.memory;
  return (await planMerge(snapshot, readSyncStatus(environment, folder).waiting)).open;
}

function checkAnswer(conflict: Conflict, { take, text = '' }: Answer): Answer {
  const { takes, kind, mine, theirs } = conflict;
  // Of something and nothing, both is the something.
  if (take === 'both' && (mine === null || theirs === null)) return { take: mine === null ? 'theirs' : 'mine' };
  if (!takes.includes(take)) {
    const message = `This conflict cannot be settled with ${take === 'own' ? 'new text' : take}.`;
    throw new CoppiceError('usage', message, `Take ${takes.filter((other) => other !== 'own').join(' or ')}.`);
  }
  const isRow = kind === 'entry' && [mine, theirs].every((side) => side?.startsWith('|') ?? true);
  if (take === 'own' && isRow && !text.includes('|'))
    throw new CoppiceError('usage', 'This entry is a row of a table, so it needs "|" between its cells.');
  return take === 'own' ? { take, text: fitText(text, kind === 'text' ? 'file' : 'item') } : { take };
}

/** Stores an answer, and merges if it was the last. Should that fail, the answers stay for the next sync. */
export async function resolveConflict(context: Context, id: string, answer: Answer): Promise<{ remaining: number }> {
  const memory = await openMemory(context);
  const { environment, folder } = memory;
  const missing = () =>
    new CoppiceError(
      'not-found',
      `No open conflict has the id ${id.slice(0, 12)}.`,
      'One side may have changed. Run coppice conflicts.',
    );

  async function recordAnswer(): Promise<number> {
    const snapshot = await scanMemory(memory);
    requireWritable(snapshot);
    const conflict = byPrefix(await findConflicts(snapshot), id, missing);
    const { answers, waiting, lastFailure } = readSyncStatus(environment, folder);
    updateSyncStatus(environment, folder, { answers: { ...answers, [conflict.id]: checkAnswer(conflict, answer) } });
    const plan = await planMerge(snapshot, waiting);
    if (plan.open.length > 0) return plan.open.length;
    if (lastFailure?.code === 'conflict') updateSyncStatus(environment, folder, { lastFailure: null });
    if (plan.merged) await refuseStaged(memory);
    const merge = await receive(context, snapshot, waiting, plan);
    updateSyncStatus(environment, folder, { waiting: null, answers: {} });
    addPastSync(environment, folder, { at: environment.now().toISOString(), sent: 0, ...merge, failure: null });
    return (await findConflicts(await scanMemory(memory))).length;
  }

  return { remaining: await withLock(runningLock(environment, folder), () => asWriter(memory, recordAnswer)) };
}
