import fs from 'node:fs';
import type { SyncState } from '#shared/contract/sync';
import { clearIfAbandoned } from '#core/storage/git/locks';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { uncommittedPaths } from '#core/model/pending/edits';
import { findConflicts } from './conflicts';
import { measureDistance } from './distance';
import { machinesSeen } from './machines';
import { pendingFiles } from './pending';
import { runningLock, readSyncStatus, readSyncSettings } from './records';
import { lastSeenTip, readRemote, viewOf } from './remote';
import { tokenPlace } from './tokens';

/** What is known without the network. */
export async function readSyncState(snapshot: Snapshot): Promise<SyncState> {
  const { memory, head } = snapshot;
  const { environment, folder } = memory;
  const remote = readRemote(memory);
  const tips = remote ? [head, lastSeenTip(memory, remote)].filter((tip) => tip !== null) : [];
  const [distance, machines, pending, conflicts] = await Promise.all([
    measureDistance(memory),
    machinesSeen(memory, tips),
    remote ? pendingFiles(snapshot) : [],
    findConflicts(snapshot),
  ]);
  const { lastSuccess, lastFailure } = readSyncStatus(environment, folder);
  clearIfAbandoned(runningLock(environment, folder));
  return {
    ...distance,
    ...readSyncSettings(environment, folder),
    remote: remote && viewOf(remote),
    token: remote && tokenPlace(environment, remote.address),
    pending: pending.length,
    held: uncommittedPaths(snapshot),
    conflicts: conflicts.length,
    running: fs.existsSync(runningLock(environment, folder)),
    lastSuccess,
    lastFailure,
    machines,
  };
}
