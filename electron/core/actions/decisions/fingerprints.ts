import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { citationsOf } from '#shared/decisions/citations';
import type { Reading } from '#shared/decisions/decision';
import { errorCode } from '#core/base/disk';
import { MAX_TEXT_BYTES } from '#core/base/decode';
import { isWithin } from '#core/base/paths';

/** A hash of a file below a folder, the same with either kind of line end. Null where there is no such file. */
export function fingerprint(root: string, file: string): string | null {
  try {
    const real = fs.realpathSync.native(path.resolve(root, file));
    const stats = fs.statSync(real);
    if (!stats.isFile() || !isWithin(real, fs.realpathSync.native(root))) return null;
    const content =
      stats.size > MAX_TEXT_BYTES ? String(stats.size) : fs.readFileSync(real, 'latin1').replaceAll('\r\n', '\n');
    return createHash('sha256').update(content, 'latin1').digest('hex').slice(0, 12);
  } catch (error) {
    if (errorCode(error)) return null;
    throw error;
  }
}

/** Those of a new decision's cited files that exist, as they are now. */
export function fingerprintsOf(
  roots: readonly string[],
  cited: Pick<Reading, 'text' | 'evidence'>,
): Record<string, string> {
  return Object.fromEntries(
    citationsOf(cited).flatMap(({ path: file }) => {
      const hash = roots.map((root) => fingerprint(root, file)).find(Boolean);
      return hash ? [[file, hash]] : [];
    }),
  );
}
