import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readBytes, TEMPORARY_SUFFIX, unlessMissing, writeAtomically } from '../disk';
import type { Repository } from './repository';
import { damaged } from './system-git';
import type { TreeItem } from './trees';

/*
 * The library rewrites the whole index for each path, and forgets git's guard against edits made within the same
 * second. So the rows are spliced here, and any index that is not plain is left to system git.
 */

interface Row {
  /** The path's bytes, one character each, so that strings sort as git sorts. */
  readonly name: string;
  readonly bytes: Buffer;
}

const FIELD = { modified: 8, mode: 24, size: 36, id: 40, flags: 60, name: 62 };
const nameOf = (file: string) => Buffer.from(file).toString('latin1');
const checksum = (bytes: Buffer) => createHash('sha1').update(bytes).digest();

/** Null for version 4, and for a split or sparse index. */
function readRows(gitdir: string): { version: number; rows: Row[] } | null {
  const raw = readBytes(path.join(gitdir, 'index'));
  if (!raw) return { version: 2, rows: [] };
  const end = raw.length - 20;
  const isWhole =
    end >= 12 &&
    raw.toString('latin1', 0, 4) === 'DIRC' &&
    (!raw.subarray(end).some(Boolean) || checksum(raw.subarray(0, end)).equals(raw.subarray(end)));
  if (!isWhole) throw damaged('its index cannot be read. Remove .git/index and run "git reset" to rebuild it.');
  const version = raw.readUInt32BE(4);
  if (version > 3) return null;
  const rows: Row[] = [];
  let at = 12;
  for (let count = raw.readUInt32BE(8); count > 0; count--) {
    const start = at + FIELD.name + (raw.readUInt16BE(at + FIELD.flags) & 0x4000 ? 2 : 0);
    const stop = raw.indexOf(0, start);
    rows.push({ name: raw.toString('latin1', start, stop), bytes: raw.subarray(at, (at += (stop - at + 8) & ~7)) });
  }
  // An extension whose name opens in lower case cannot be dropped.
  for (; at < end; at += 8 + raw.readUInt32BE(at + 4)) if (raw[at]! >= 97) return null;
  return { version, rows };
}

export function hasPlainIndex({ gitdir }: Repository): boolean {
  return readRows(gitdir) !== null;
}

export interface Staged extends TreeItem {
  /** Part of a conflict that git has not had resolved. */
  readonly unmerged: boolean;
}

/** What the index holds for the memory's files, or for those given, by their path in the memory. */
export async function readStaged(
  { gitdir, git, prefix }: Repository,
  only?: readonly string[],
): Promise<Map<string, Staged>> {
  const staged = new Map<string, Staged>();
  const plain = readRows(gitdir);
  const wanted = only && new Set(only.map((file) => nameOf(prefix + file)));
  const add = (name: string, item: () => Staged) => {
    const file = !wanted || wanted.has(name) ? Buffer.from(name, 'latin1').toString() : null;
    if (file?.startsWith(prefix)) staged.set(file.slice(prefix.length), item());
  };
  for (const { name, bytes } of plain?.rows ?? [])
    add(name, () => ({
      mode: bytes.readUInt32BE(FIELD.mode).toString(8),
      id: bytes.toString('hex', FIELD.id, FIELD.flags),
      unmerged: (bytes.readUInt16BE(FIELD.flags) & 0x3000) !== 0,
    }));
  const listing = plain || !git ? '' : (await git.run(['ls-files', '-z', '--stage'])).output.toString('latin1');
  for (const [, mode = '', id = '', stage, name = ''] of listing.matchAll(/(\d+) (\w+) (\d)\t([^\0]*)/g))
    add(name, () => ({ mode, id, unmerged: stage !== '0' }));
  return staged;
}

export interface IndexUpdate {
  readonly path: string;
  readonly item: TreeItem | null;
  /** The working file has just been written with this content, so git need not read it again. */
  readonly isFresh?: boolean;
}

function rowFor(file: string, { id, mode }: TreeItem, stats: fs.BigIntStats | null): Row {
  const name = nameOf(file);
  const bytes = Buffer.alloc((FIELD.name + name.length + 8) & ~7);
  if (stats) {
    const second = 1_000_000_000n;
    const { ctimeNs, mtimeNs, dev, ino, uid, gid, size } = stats;
    [ctimeNs / second, ctimeNs % second, mtimeNs / second, mtimeNs % second, dev, ino, 0n, uid, gid, size].forEach(
      (value, field) => bytes.writeUInt32BE(Number(BigInt.asUintN(32, value)), field * 4),
    );
  }
  bytes.writeUInt32BE(Number.parseInt(mode, 8), FIELD.mode);
  bytes.write(id, FIELD.id, 'hex');
  bytes.writeUInt16BE(Math.min(name.length, 0xfff), FIELD.flags);
  bytes.write(name, FIELD.name, 'latin1');
  return { name, bytes };
}

async function updateWithGit(
  { gitdir, git, prefix }: Repository,
  updates: readonly IndexUpdate[],
  copy: string,
): Promise<void> {
  fs.cpSync(path.join(gitdir, 'index'), copy, { preserveTimestamps: true });
  const input = updates
    .map(({ path: file, item }) => `${item?.mode ?? 0} ${item?.id ?? '0'.repeat(40)}\t${prefix}${file}\0`)
    .join('');
  await git!.run(['update-index', '-z', '--index-info'], { input, variables: { GIT_INDEX_FILE: copy } });
}

async function writeUpdated(repository: Repository, updates: readonly IndexUpdate[], copy: string): Promise<void> {
  const { gitdir, root, prefix } = repository;
  const index = readRows(gitdir);
  if (!index) return updateWithGit(repository, updates, copy);
  const file = path.join(gitdir, 'index');
  const written = Math.floor((unlessMissing(() => fs.statSync(file).mtimeMs) ?? 0) / 1000);
  const replaced = new Set(updates.map((update) => nameOf(prefix + update.path)));
  const rows = index.rows.filter(({ name }) => !replaced.has(name));
  // Git distrusts a row as new as the index. Ours will be newer, so a size of zero has to carry that doubt on.
  for (const { bytes } of rows) if (bytes.readUInt32BE(FIELD.modified) >= written) bytes.writeUInt32BE(0, FIELD.size);
  for (const { path: own, item, isFresh } of updates) {
    const stats = isFresh ? unlessMissing(() => fs.lstatSync(path.join(root, prefix, own), { bigint: true })) : null;
    if (item) rows.push(rowFor(prefix + own, item, stats));
  }
  rows.sort((left, right) => (left.name < right.name ? -1 : left.name > right.name ? 1 : 0));
  const header = Buffer.alloc(12, 'DIRC');
  header.writeUInt32BE(index.version, 4);
  header.writeUInt32BE(rows.length, 8);
  const body = Buffer.concat([header, ...rows.map(({ bytes }) => bytes)]);
  writeAtomically(copy, Buffer.concat([body, checksum(body)]));
}

/**
 * Writes the index that has these paths set and every other row kept, and gives the step that puts it in place, which a
 * full disk cannot stop. The caller holds `index.lock`.
 */
export async function prepareIndex(repository: Repository, updates: readonly IndexUpdate[]): Promise<() => void> {
  const copy = path.join(repository.gitdir, `index${TEMPORARY_SUFFIX}`);
  await writeUpdated(repository, updates, copy);
  return () => fs.renameSync(copy, path.join(repository.gitdir, 'index'));
}

export async function updateIndex(repository: Repository, updates: readonly IndexUpdate[]): Promise<void> {
  (await prepareIndex(repository, updates))();
}
