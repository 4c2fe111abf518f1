import path from 'node:path';
import type { Worded } from '#shared/lessons/worded';
import { readJson, writeJson } from '#core/base/disk';
import { type Where, wordedFolder } from '#core/model/sessions/places';

const wordedFile = (where: Where) => path.join(wordedFolder(where), 'lessons.json');

export function readWorded(where: Where): Worded[] {
  const stored = readJson<Worded[]>(wordedFile(where));
  return Array.isArray(stored) ? stored : [];
}

export function saveWorded(where: Where, worded: readonly Worded[]): void {
  writeJson(wordedFile(where), worded, { mode: 0o600 });
}
