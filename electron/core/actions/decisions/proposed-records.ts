import { readDecisions } from '#shared/decisions/read';
import { storedAnswer } from '#core/base/cache';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { pendingProposals, readPendingKey } from '#core/model/pending/proposals';
import { type Found, place } from './found';

function listRecords(snapshot: Snapshot): Found[] {
  const journalRoot = { root: snapshot.memory.folder, place: 'memory' } as const;
  return pendingProposals(snapshot).flatMap(({ id, at, claims, files }) =>
    files.flatMap(({ file, before, after }) =>
      (before === null ? readDecisions(file, after ?? '') : []).map((reading) =>
        place(reading, journalRoot, file, {
          project: reading.project ?? claims.project ?? null,
          status: 'proposed',
          agent: reading.agent ?? claims.agent ?? null,
          createdAt: at,
          proposal: id,
        }),
      ),
    ),
  );
}

/** The records that pending proposals would add. Each has the id that it will keep once approved. */
export function proposedRecords(snapshot: Snapshot): Found[] {
  return storedAnswer(snapshot.memory, 'proposed-records', readPendingKey(snapshot), () => listRecords(snapshot));
}
