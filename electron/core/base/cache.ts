import { createHash } from 'node:crypto';
import { readBytes, writeAtomically } from './disk';

/** Stores what can be worked out again. A full or read-only cache folder makes reading slower, never impossible. */
export function saveCache(file: string, value: unknown): void {
  try {
    writeAtomically(file, JSON.stringify(value), { disposable: true, mode: 0o600 });
  } catch {
    // See above.
  }
}

const digest = (content: string | Buffer) => createHash('sha1').update(content).digest('hex');
const SEAL_LENGTH = '["",'.length + 40;

/** Like `saveCache`, with a checksum, so that its reader need not check the shape of what it gets. */
export function saveSealed(file: string, value: unknown): void {
  saveCache(file, [digest(JSON.stringify(value)), value]);
}

/** Null if the file is missing, or differs by one byte from what `saveSealed` wrote. */
export function readSealed<Value>(file: string): Value | null {
  try {
    const bytes = readBytes(file);
    const body = bytes?.subarray(SEAL_LENGTH, -1);
    return body && bytes!.toString('latin1', 2, 42) === digest(body) ? (JSON.parse(body.toString()) as Value) : null;
  } catch {
    return null;
  }
}
