import { createHash } from 'node:crypto';
import type { Entry } from '#shared/markdown/document';
import { toLineFeeds } from '#shared/markdown/lines';

export function hashText(text: string): string {
  return createHash('sha256').update(toLineFeeds(text).normalize()).digest('hex');
}

/** Part of the stored format: docs/format.md has test vectors. `occurrence` counts from 0. */
export function entryId(file: string, text: string, occurrence: number): string {
  return hashText(`${file}\0${text}\0${occurrence}`);
}

export interface LiveEntry extends Entry {
  readonly id: string;
  readonly file: string;
}

export function identify(file: string, entries: readonly Entry[]): LiveEntry[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const key = entry.text.normalize();
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    // For tens of thousands of entries, spreading is several times slower.
    return Object.assign({ file, id: entryId(file, entry.text, occurrence) }, entry);
  });
}
