import fs from 'node:fs';
import type { SyncState } from '#shared/contract/sync';
import { clearIfAbandoned } from '#core/storage/git/locks';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { uncommittedPaths } from '#core/model/pending/edits';
import { conflictsOf } from './conflicts';
import { distanceOf } from './distance';
import { machinesSeen } from './machines';
import { pendingFiles } from './pending';
import { runningLock, standingOf, syncSettingsOf } from './records';
import { lastSeenTip, remoteOf, viewOf } from './remote';
import { tokenPlace } from './tokens';

/** What is known without the network. */
export async function syncStateOf(snapshot: Snapshot): Promise<SyncState> {
  const { memory, head } = snapshot;
  const { environment, folder } = memory;
  const remote = remoteOf(memory);
  const tips = remote ? [head, lastSeenTip(memory, remote)].filter((tip) => tip !== null) : [];
  const [distance, machines, pending, conflicts] = await Promise.all([
    distanceOf(memory),
    machinesSeen(memory, tips),
    remote ? pendingFiles(snapshot) : [],
    conflictsOf(snapshot),
  ]);
  const { lastSuccess, lastFailure } = standingOf(environment, folder);
  clearIfAbandoned(runningLock(environment, folder));
  return {
    ...distance,
    ...syncSettingsOf(environment, folder),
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
