import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { HashedCrystal } from '#shared/journal/lifecycle';
import { readCrystal } from '#shared/journal/read-crystal';
import { decodeForeignText } from '#core/base/decode';

const SIZE_LIMIT = 4_000_000;

/** A file that cannot be read is an invalid record that says why, so that it hides no others. */
export function readCrystalFile(root: string, file: string): HashedCrystal {
  const refused = (reason: string) => ({
    crystal: { ...readCrystal(file, ''), validation: { errors: [reason], warnings: [] } },
    hash: '',
  });
  try {
    if (fs.statSync(path.join(root, file)).size > SIZE_LIMIT) return refused('not read: larger than 4 MB');
    const bytes = fs.readFileSync(path.join(root, file));
    return {
      crystal: readCrystal(file, decodeForeignText(bytes)),
      hash: createHash('sha256').update(bytes).digest('hex'),
    };
  } catch (error) {
    return refused(`not read: ${(error as Error).message}`);
  }
}
