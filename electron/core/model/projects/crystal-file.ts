import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { HashedCrystal } from '#shared/journal/lifecycle';
import { readCrystal } from '#shared/journal/read-crystal';

const SIZE_LIMIT = 4_000_000;

function decode(bytes: Buffer): string {
  const even = bytes.subarray(0, bytes.length - (bytes.length % 2));
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return even.toString('utf16le');
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return Buffer.from(even).swap16().toString('utf16le');
  const text = bytes.toString('utf8');
  return Buffer.from(text).equals(bytes) ? text : bytes.toString('latin1');
}

/** A file that cannot be read is an invalid record that says why, so that it hides no others. */
export function readCrystalFile(root: string, file: string): HashedCrystal {
  const refused = (reason: string) => ({
    crystal: { ...readCrystal(file, ''), validation: { errors: [reason], warnings: [] } },
    hash: '',
  });
  try {
    if (fs.statSync(path.join(root, file)).size > SIZE_LIMIT) return refused('not read: larger than 4 MB');
    const bytes = fs.readFileSync(path.join(root, file));
    return { crystal: readCrystal(file, decode(bytes)), hash: createHash('sha256').update(bytes).digest('hex') };
  } catch (error) {
    return refused(`not read: ${(error as Error).message}`);
  }
}
