import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';

/** The paths whose names below a folder match these patterns, one for each level. */
export function findBelow(folder: string, ...levels: readonly RegExp[]): string[] {
  const [level, ...deeper] = levels;
  if (!level) return [folder];
  return orElse([], () => fs.readdirSync(folder))
    .filter((name) => level.test(name))
    .flatMap((name) => findBelow(folder + path.sep + name, ...deeper));
}

export const ANY = /^/;
