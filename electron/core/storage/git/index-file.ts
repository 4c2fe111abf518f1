import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { readBytes, TEMPORARY_SUFFIX, unlessMissing, writeAtomically, replaceFile } from '#core/base/disk';
import type { Repository } from './repository';
import { damaged } from './errors';
import type { TreeItem } from './trees';

/*
 * The library rewrites the whole index for each path, and forgets git's guard against edits made within the same
 * second. So the rows are spliced here, and any index that is not plain is left to system git.
 */

interface Index {
  readonly raw: Buffer;
  /** Where each row starts, and then where the last one ends. */
  readonly starts: readonly number[];
}

const FIELD = { modified: 8, mode: 24, size: 36, id: 40, flags: 60, name: 62 };
const HEADER = 12;
const ASSUME_UNCHANGED = 0x80;
const checksum = (bytes: Buffer) => createHash('sha1').update(bytes).digest();
const nameAt = (raw: Buffer, at: number) => raw.subarray(at + FIELD.name, raw.indexOf(0, at + FIELD.name));

/** Null for one that is not plain: SHA-256, a later version, split, sparse, or with a flag on some row. */
function readIndex({ gitdir, objects }: Repository): Index | null {
  if (objects.hash !== 'sha1') return null;
  const raw = readBytes(path.join(gitdir, 'index'));
  if (!raw) return { raw: Buffer.from('DIRC\0\0\0\u0002\0\0\0\0'), starts: [HEADER] };
  const end = raw.length - 20;
  const isWhole =
    end >= HEADER &&
    raw.toString('latin1', 0, 4) === 'DIRC' &&
    (!raw.subarray(end).some(Boolean) || checksum(raw.subarray(0, end)).equals(raw.subarray(end)));
  if (!isWhole) throw damaged('its index cannot be read. Remove .git/index and run "git reset" to rebuild it.');
  if (raw.readUInt32BE(4) > 2) return null;
  let at = HEADER;
  const starts = [at];
  for (let count = raw.readUInt32BE(8); count > 0; count--) {
    if (raw[at + FIELD.flags]! & ASSUME_UNCHANGED) return null;
    const length = ((raw[at + FIELD.flags]! & 0xf) << 8) | raw[at + FIELD.flags + 1]!;
    starts.push((at += (FIELD.name + (length < 0xfff ? length : nameAt(raw, at).length) + 8) & ~7));
  }
  // Git marks an index extension as required by a lower-case first letter, so such an index is left to git.
  for (; at < end; at += 8 + raw.readUInt32BE(at + 4)) if (raw[at]! >= 97) return null;
  return { raw, starts };
}

/** The rows with this name, from and to; where there are none, the place for one. */
function rowsNamed({ raw, starts }: Index, name: Buffer): [from: number, to: number] {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nameAt(raw, starts[middle]!).compare(name) < 0) low = middle + 1;
    else high = middle;
  }
  while (high < starts.length - 1 && nameAt(raw, starts[high]!).equals(name)) high++;
  return [low, high];
}

export function hasPlainIndex(repository: Repository): boolean {
  return readIndex(repository) !== null;
}

export interface Staged extends TreeItem {
  /** Part of a conflict that git has not had resolved. */
  readonly unmerged: boolean;
  /** Either flag tells git not to look at the working file. A sparse checkout sets the first. */
  readonly skipWorktree?: boolean;
  readonly assumeUnchanged?: boolean;
}

/** What the index holds for the memory's files, or for those given, by their path in the memory. */
export async function readStaged(repository: Repository, only?: readonly string[]): Promise<Map<string, Staged>> {
  const { git, prefix } = repository;
  const staged = new Map<string, Staged>();
  const add = (file: string, item: Staged) => file.startsWith(prefix) && staged.set(file.slice(prefix.length), item);
  const index = readIndex(repository);
  if (index) {
    const { raw, starts } = index;
    const rows =
      only?.flatMap((file) => starts.slice(...rowsNamed(index, Buffer.from(prefix + file)))) ?? starts.slice(0, -1);
    for (const at of rows)
      add(nameAt(raw, at).toString(), {
        mode: raw.readUInt32BE(at + FIELD.mode).toString(8),
        id: raw.toString('hex', at + FIELD.id, at + FIELD.flags),
        unmerged: (raw[at + FIELD.flags]! & 0x30) !== 0,
      });
  } else if (git) {
    const listing = (await git.run(['ls-files', '-z', '-v', '--stage'])).output.toString();
    const wanted = only && new Set(only.map((file) => prefix + file));
    for (const [, tag = '', mode = '', id = '', stage, file = ''] of listing.matchAll(
      /(\w) (\d+) (\w+) (\d)\t([^\0]*)/g,
    )) {
      const flags = { skipWorktree: /s/i.test(tag), assumeUnchanged: /[a-z]/.test(tag) };
      if (!wanted || wanted.has(file)) add(file, { mode, id, unmerged: stage !== '0', ...flags });
    }
  }
  return staged;
}

/** Those of the files whose working copy git has been told not to look at. */
export async function findUnwatched(repository: Repository, files: readonly string[]): Promise<Set<string>> {
  if (files.length === 0 || hasPlainIndex(repository)) return new Set();
  const rows = [...(await readStaged(repository, files))];
  return new Set(rows.flatMap(([file, row]) => (row.skipWorktree || row.assumeUnchanged ? file : [])));
}

export interface IndexUpdate {
  readonly path: string;
  readonly item: TreeItem | null;
  /** The working file has just been written with this content, so git need not read it again. */
  readonly isFresh?: boolean;
  /** A sparse checkout leaves the file out. */
  readonly isLeftOut?: boolean;
}

function rowFor(name: Buffer, { id, mode }: TreeItem, stats: fs.BigIntStats | null): Buffer {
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
  name.copy(bytes, FIELD.name);
  return bytes;
}

async function updateWithGit(repository: Repository, updates: readonly IndexUpdate[], copy: string): Promise<void> {
  const { gitdir, git, prefix, objects } = repository;
  const rows = await readStaged(
    repository,
    updates.map((update) => update.path),
  );
  // In a sparse index, git does not replace a row that lies in a collapsed folder. It collapses them again later.
  const update = async (options: string[], lines: string[]) =>
    lines.length > 0 &&
    git!.run(['-c', 'index.sparse=false', 'update-index', '-z', ...options], {
      input: lines.join(''),
      variables: { GIT_INDEX_FILE: copy },
    });
  const none = objects.idOf(Buffer.alloc(0)).replace(/./g, '0');
  fs.rmSync(copy, { force: true });
  if (fs.existsSync(path.join(gitdir, 'index')))
    fs.cpSync(path.join(gitdir, 'index'), copy, { preserveTimestamps: true });
  else await git!.run(['read-tree', '--empty'], { variables: { GIT_INDEX_FILE: copy } });
  await update(
    ['--index-info'],
    updates.map(({ path: file, item }) => `${item?.mode ?? 0} ${item?.id ?? none}\t${prefix}${file}\0`),
  );
  // Git clears the flags of a row that it replaces.
  const namesWhere = (has: (update: IndexUpdate) => boolean | undefined) =>
    updates.filter((own) => own.item && has(own)).map((own) => `${prefix}${own.path}\0`);
  await update(
    ['--skip-worktree', '--stdin'],
    namesWhere((own) => own.isLeftOut || rows.get(own.path)?.skipWorktree),
  );
  await update(
    ['--assume-unchanged', '--stdin'],
    namesWhere((own) => rows.get(own.path)?.assumeUnchanged),
  );
}

async function writeUpdated(repository: Repository, updates: readonly IndexUpdate[], copy: string): Promise<void> {
  const { gitdir, root, prefix } = repository;
  const index = readIndex(repository);
  if (!index || updates.some(({ isLeftOut }) => isLeftOut)) return updateWithGit(repository, updates, copy);
  const { raw, starts } = index;
  const written = Math.floor((unlessMissing(() => fs.statSync(path.join(gitdir, 'index')).mtimeMs) ?? 0) / 1000);
  // Git rereads a file whose time is not older than the index, since it may have changed within that second. The
  // index that we write is newer, which would end that check. A size of zero makes git reread the file all the same.
  for (const at of starts.slice(0, -1))
    if (raw.readUInt32BE(at + FIELD.modified) >= written) raw.writeUInt32BE(0, at + FIELD.size);

  const named = [...new Map(updates.map((update) => [update.path, update])).values()].map((update) => ({
    ...update,
    name: Buffer.from(prefix + update.path),
  }));
  const pieces = [raw.subarray(0, HEADER)];
  let [copied, count] = [0, starts.length - 1];
  for (const { path: own, name, item, isFresh } of named.sort((left, right) => left.name.compare(right.name))) {
    const [from, to] = rowsNamed(index, name);
    const stats = isFresh ? unlessMissing(() => fs.lstatSync(path.join(root, prefix, own), { bigint: true })) : null;
    pieces.push(raw.subarray(starts[copied], starts[from]), ...(item ? [rowFor(name, item, stats)] : []));
    count += (item ? 1 : 0) - (to - from);
    copied = to;
  }
  const body = Buffer.concat([...pieces, raw.subarray(starts[copied], starts.at(-1))]);
  body.writeUInt32BE(count, 8);
  writeAtomically(copy, Buffer.concat([body, checksum(body)]));
}

/**
 * Writes the index that has these paths set and every other row kept, and gives the step that puts it in place, which a
 * full disk cannot stop. The caller holds `index.lock`.
 */
export async function prepareIndex(repository: Repository, updates: readonly IndexUpdate[]): Promise<() => void> {
  const copy = path.join(repository.gitdir, `index${TEMPORARY_SUFFIX}`);
  await writeUpdated(repository, updates, copy);
  return () => replaceFile(copy, path.join(repository.gitdir, 'index'));
}

export async function updateIndex(repository: Repository, updates: readonly IndexUpdate[]): Promise<void> {
  (await prepareIndex(repository, updates))();
}
