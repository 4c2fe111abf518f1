import type { Context } from '#core/base/context';
import type { Environment } from '#core/base/environment';
import { withLock } from '#core/storage/git/locks';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import type { Item } from '#core/model/pending/item';
import { pendingCommits } from '#core/model/pending/outside-commits';
import { type LiveFiles, readLiveFiles } from './brief/live-files';
import { agentData } from '#core/base/agent-folders';
import type { SetupRecord } from './setup-record';

/** The agents' memory at one moment. Its context is turned to that memory, whichever one the caller has open. */
export interface AgentsState {
  readonly context: Context;
  readonly environment: Environment;
  readonly setup: SetupRecord;
  readonly snapshot: Snapshot;
  /** The commits that are live and not yet reviewed. */
  readonly unreviewed: readonly Item[];
  readonly live: LiveFiles;
}

export async function readAgentsState(caller: Context, setup: SetupRecord): Promise<AgentsState> {
  const context = { ...caller, folder: () => setup.memory };
  const snapshot = await readSnapshot(context);
  const unreviewed = await pendingCommits(snapshot);
  return {
    context,
    environment: context.environment,
    setup,
    snapshot,
    unreviewed,
    live: await readLiveFiles(context, snapshot, unreviewed),
  };
}

/** Runs work on clients' homes and briefs, one at a time over all processes. */
export function changingAgents<Value>({ environment }: Context, work: () => Promise<Value>): Promise<Value> {
  return withLock(agentData(environment, 'agents.lock'), work);
}
