import { createHash } from 'node:crypto';
import type { Place } from '#shared/contract/journal';
import type { Placed } from '#shared/decisions/chains';
import type { Reading } from '#shared/decisions/decision';
import { type Shelf, sourceOf } from '../journal/places';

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

export const ID_LENGTH = 12;

/** The same on every machine: it takes the project and not the folder, and nothing of the text but a title. */
export function place(reading: Reading, shelf: Shelf, path: string, project: string | null): Found {
  const key = [shelf.place === 'memory' ? '' : project, path.normalize('NFC'), reading.anchor ?? ''].join('\0');
  const id = createHash('sha256').update(key).digest('hex').slice(0, ID_LENGTH);
  return { ...reading, id, project, root: shelf.root, path, file: sourceOf(shelf, path), place: shelf.place };
}
