import type { MemoryState } from '#shared/contract/memory';
import type { Context } from '../context';
import { labelFolder } from '../environment';
import { describeFailure } from '../failure';
import { machineOf } from '../machine';
import { readOnlyReason, readSnapshot } from './snapshot';

/** Describes a folder, whatever is wrong with it. */
export async function stateOf({ environment }: Context, folder: string): Promise<MemoryState> {
  const label = labelFolder(environment, folder);
  try {
    const snapshot = await readSnapshot({ environment, folder: () => folder });
    const reason = readOnlyReason(snapshot);
    const readOnly = reason && describeFailure(environment, reason);
    return {
      state: 'open',
      folder,
      label,
      machine: machineOf(environment).name,
      readOnly,
      problems: snapshot.problems(),
    };
  } catch (error) {
    const failure = describeFailure(environment, error);
    const state =
      failure.code === 'no-memory' ? 'missing' : failure.code === 'not-a-repository' ? failure.code : 'broken';
    return { state, folder, label, failure };
  }
}
