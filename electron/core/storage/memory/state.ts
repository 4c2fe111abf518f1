import type { ErrorCode } from '#shared/errors';
import type { ClosedMemory, MemoryState } from '#shared/contract/memory';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { loadMachine } from '#core/base/machine';
import { readOnlyReason, readSnapshot, requireContent } from './snapshot';
import { watchTrouble } from './watch';

const CLOSED: Partial<Record<ErrorCode, ClosedMemory['state']>> = {
  'no-memory': 'missing',
  'empty-repository': 'missing',
  'not-a-repository': 'not-a-repository',
};

/** Describes a folder, whatever is wrong with it. */
export async function readMemoryState({ environment, onlyReads }: Context, folder: string): Promise<MemoryState> {
  const label = labelFolder(environment, folder);
  try {
    const snapshot = await readSnapshot({ environment, onlyReads, folder: () => folder });
    requireContent(snapshot);
    const reason = readOnlyReason(snapshot);
    const readOnly = reason && describeFailure(environment, reason);
    return {
      state: 'open',
      folder,
      label,
      machine: loadMachine(environment).name,
      readOnly,
      unwatched: watchTrouble(environment).failure,
      problems: snapshot.problems(),
    };
  } catch (error) {
    const failure = describeFailure(environment, error);
    return { state: CLOSED[failure.code] ?? 'broken', folder, label, failure };
  }
}
