import { readDecisions } from '#shared/decisions/read';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { pendingProposals } from '#core/model/pending/proposals';
import { type Found, place } from './found';

/** The records that pending proposals would add. Each has the id that it will keep once approved. */
export function proposedRecords(snapshot: Snapshot): Found[] {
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
