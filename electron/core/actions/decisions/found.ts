import { createHash } from 'node:crypto';
import type { Place } from '#shared/contract/journal';
import type { Placed } from '#shared/decisions/chains';
import type { Reading } from '#shared/decisions/decision';
import { type JournalRoot, sourceOf } from '#core/model/projects/places';

/** A decision where it lies, before it is linked to the others. */
export interface Found extends Placed {
  readonly file: string;
  readonly place: Place;
  /** What stands in for a date that it does not state, and for the end of one that names no successor. */
  readonly createdAt?: string;
  readonly changedAt?: string;
  readonly proposal?: string;
  readonly remarks?: readonly string[];
}

/** The same on every machine: it takes the project and not the folder, and nothing of the text but a title. */
export function idOf({ anchor }: Reading, journalRoot: JournalRoot, path: string, project: string | null): string {
  const key = [journalRoot.place === 'memory' ? '' : project, path.normalize('NFC'), anchor ?? ''].join('\0');
  return createHash('sha256').update(key).digest('hex').slice(0, 12);
}

/** `facts` are what its place says of it, and override the reading's own. */
export function place(
  reading: Reading,
  journalRoot: JournalRoot,
  path: string,
  facts: Partial<Found> & Pick<Found, 'project'>,
): Found {
  const id = idOf(reading, journalRoot, path, facts.project);
  // For thousands of objects with this many fields, spreading is several times slower.
  return Object.assign(
    { id, root: journalRoot.root, path, file: sourceOf(journalRoot, path), place: journalRoot.place },
    reading,
    facts,
  );
}
