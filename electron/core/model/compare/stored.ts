import path from 'node:path';
import { readSealed, saveSealed } from '#core/base/cache';
import type { Memory } from '#core/storage/memory/open';

/** Raise it with any change to the rules, the lexicon or the shapes that are stored. */
const VERSION = 9;

/**
 * A large index is written again only after this many files have changed. Until then each process brings the
 * stored one up to date, which is quicker than writing it.
 */
const UNSAVED_FILES = 8;
const LARGE = 300;

const fileOf = ({ folders }: Memory, name: string) => path.join(folders.cache, `health-${name}.json`);

/** Null if the index is missing, damaged or from another release. */
export function loadIndex<Stored, Value>(
  memory: Memory,
  name: string,
  revive: (stored: Stored) => Value,
): Value | null {
  const found = readSealed<{ version: number; value: Stored }>(fileOf(memory, name));
  return found?.version === VERSION ? revive(found.value) : null;
}

export function saveIndex(memory: Memory, name: string, value: unknown): void {
  saveSealed(fileOf(memory, name), { version: VERSION, value });
}

export function isWorthSaving(changedFiles: number, files: number): boolean {
  return changedFiles > (files > LARGE ? UNSAVED_FILES : 0);
}
