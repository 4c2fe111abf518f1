import { createHash } from 'node:crypto';
import { readBytes, writeAtomically } from '#core/base/disk';
import { type HistoryIndex, type IndexedCommit, type IndexedFile, createIndex } from './history-index';
import { LineTable } from './line-table';

/** Raise it whenever the layout changes, or the same commits would give a different index. */
const VERSION = 4;
const DIGEST_BYTES = 20;

interface Lists {
  readonly commits: IndexedCommit[];
  readonly files: IndexedFile[];
}

/** The digest covers the version and the basis too, so one comparison finds an index that is old, foreign or damaged. */
const digestOf = (basis: string, body: Uint8Array) =>
  createHash('sha1').update(`${VERSION} ${basis}\n`).update(body).digest();

/** `basis` is whatever, beside the commits, the index depends on. */
export function loadIndex(file: string, basis: string): HistoryIndex | null {
  let bytes: Buffer | null;
  try {
    bytes = readBytes(file);
  } catch {
    return null;
  }
  if (!bytes) return null;
  const body = bytes.subarray(DIGEST_BYTES);
  if (!digestOf(basis, body).equals(bytes.subarray(0, DIGEST_BYTES))) return null;
  const end = body.indexOf('\n');
  const { commits, files } = JSON.parse(body.toString('utf8', 0, end)) as Lists;
  return createIndex(commits, files, LineTable.fromBytes(body.subarray(end + 1)));
}

export function saveIndex(file: string, basis: string, { commits, files, lines }: HistoryIndex): void {
  const body = Buffer.concat([Buffer.from(`${JSON.stringify({ commits, files } satisfies Lists)}\n`), lines.toBytes()]);
  writeAtomically(file, Buffer.concat([digestOf(basis, body), body]), { disposable: true, mode: 0o600 });
}
