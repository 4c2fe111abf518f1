import { isAscii } from 'node:buffer';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';
import { attachedTo } from '#shared/remembering';
import { listFolder, writeAtomically } from './disk';
import type { Environment } from './environment';

declare const SOURCE_DIGEST: string | undefined;

/** The build puts a digest of the source here, so no change to a parser or a rule can meet an index from before it. */
export const INDEX_VERSION = typeof SOURCE_DIGEST === 'string' ? SOURCE_DIGEST : 'unbuilt';

/** A change that follows a look within two seconds may leave a file's times as they were, so newer times prove nothing. */
export const isSettled = (changedMs: number, lookedMs = Date.now()) => lookedMs - changedMs > 2000;

/** A few changes are not worth rewriting a large index for. */
const isWorthSaving = (unsaved: number, size: number) => unsaved > Math.min(size / 100, 10);

export interface Codec<Value> {
  readonly encode: (value: Value) => string | Buffer;
  readonly decode: (bytes: Buffer) => Value;
}

const json = { encode: (value: unknown) => JSON.stringify(value), decode: (bytes: Buffer) => JSON.parse(`${bytes}`) };
const sealOf = (body: Buffer) => `["${createHash('sha1').update(body).digest('hex')}",`;
const SEAL_LENGTH = 44;

/** Stores what can be worked out again, with a checksum. A full or read-only disk makes reading slower, never impossible. */
export function saveSealed<Value>(file: string, value: Value, codec: Codec<Value> = json): void {
  const encoded = codec.encode(value);
  const body = typeof encoded === 'string' ? Buffer.from(encoded) : encoded;
  const sealed = Buffer.concat([Buffer.from(sealOf(body)), body, Buffer.from(']')]);
  orElse(undefined, () => writeAtomically(file, sealed, { disposable: true, mode: 0o600 }));
}

/** Null if the file is missing or differs from what `saveSealed` wrote, so its reader need not check the shape. */
export function readSealed<Value>(file: string, codec: Codec<Value> = json): Value | null {
  const bytes = fs.existsSync(file) ? orElse(null, () => fs.readFileSync(file)) : null;
  const body = bytes?.subarray(SEAL_LENGTH, -1);
  return body && bytes!.toString('latin1', 0, SEAL_LENGTH) === sealOf(body) ? codec.decode(body) : null;
}

/** A memory, or anything else that has a cache folder of its own. */
export interface IndexPlace {
  readonly environment: Environment;
  readonly folders: { readonly cache: string };
}

export interface StoredIndex<Value> {
  /** What this process last put, or else what another one saved. The caller checks that it still applies. */
  readonly get: () => Value | null;
  /** Given how many of its items have changed and how many it has, it is saved only once that is worth it. */
  readonly put: (value: Value, changed?: number, size?: number) => void;
  /** Frees the value, so that the next `get` reads it from disk. */
  readonly release: () => void;
}

/** A version's first save clears what others left. The latest stays, since the app and the command line may differ. */
function clearOtherVersions(cache: string): void {
  const changedAt = (file: string) => fs.lstatSync(file).mtimeMs;
  const others = listFolder(cache).flatMap((name) => (name === INDEX_VERSION ? [] : path.join(cache, name)));
  for (const other of others.sort((a, b) => changedAt(b) - changedAt(a)).slice(1))
    fs.rmSync(other, { recursive: true, force: true });
}

const indexesOf = attachedTo((_environment: Environment) => new Map<string, unknown>());

/** The index of that name, held for the life of the process and shared with others through the cache folder. */
export function storedIndex<Value>(place: IndexPlace, name: string, codec?: Codec<Value>): StoredIndex<Value> {
  const [indexes, { cache }] = [indexesOf(place.environment), place.folders];
  const file = path.join(cache, INDEX_VERSION, name);
  if (indexes.has(file)) return indexes.get(file) as StoredIndex<Value>;
  let held: Value | null | undefined;
  let unsaved = 0;
  const index: StoredIndex<Value> = {
    get: () => (held ??= readSealed(file, codec)),
    release: () => (held = undefined),
    put(value, changed = 1, size = 0) {
      held = value;
      if (!isWorthSaving((unsaved += changed), size)) return;
      unsaved = 0;
      if (!fs.existsSync(path.dirname(file))) orElse(undefined, () => clearOtherVersions(cache));
      saveSealed(file, value, codec);
    },
  };
  indexes.set(file, index);
  return index;
}

type Row<Value> = readonly [key: string, value: Value];

/** One line of JSON, and then the values that are text, which would be slow to parse as JSON. */
const rowsCodec = <Value>(): Codec<readonly Row<Value>[]> => ({
  encode(rows) {
    const heads = rows.map(([key, value]) => (typeof value === 'string' ? [key, 0, value.length] : [key, value]));
    return `${JSON.stringify(heads)}\n${rows.map(([, value]) => (typeof value === 'string' ? value : '')).join('')}`;
  },
  decode(bytes) {
    const end = bytes.indexOf('\n');
    const rows: [key: string, value: unknown, length?: number][] = JSON.parse(bytes.toString('utf8', 0, end));
    const tail = bytes.subarray(end + 1);
    const texts = tail.toString(isAscii(tail) ? 'latin1' : 'utf8');
    let at = 0;
    return rows.map((row) => [row[0], (row.length === 2 ? row[1] : texts.slice(at, (at += row[2]!))) as Value]);
  },
});

/**
 * Yields each item with what `build` makes of it, which is stored for as long as the item's key stays the same.
 * The key must cover all that `build` reads, and the value must survive JSON. A few new rows go into a small file of
 * their own, so that no process works them out again or rewrites a large index for them.
 */
export function* storedRows<Item, Value>(
  place: IndexPlace,
  name: string,
  items: readonly Item[],
  keyOf: (item: Item) => string,
  build: (item: Item) => Value,
): Generator<[Item, Value]> {
  const main = storedIndex(place, name, rowsCodec<Value>());
  const recent = storedIndex(place, `${name}.recent`, rowsCodec<Value>());
  const [inMain, inRecent] = [new Map(main.get()), new Map(recent.get())];
  const rows: Row<Value>[] = [];
  const added: Row<Value>[] = [];
  for (const item of items) {
    const key = keyOf(item);
    const home = inMain.has(key) ? inMain : inRecent;
    const row = [key, home.has(key) ? home.get(key)! : build(item)] as const;
    rows.push(row);
    if (home !== inMain) added.push(row);
    yield [item, row[1]];
  }
  const rewrites = isWorthSaving(Math.max(added.length, inMain.size - rows.length), rows.length);
  if (rewrites) main.put(rows);
  const left = rewrites ? [] : added;
  if (left.length !== inRecent.size || left.some(([key]) => !inRecent.has(key))) recent.put(left);
}

/** What `work` gave when the key was last the same. The key must cover all that it reads, and the value must survive JSON. */
export function storedAnswer<Value>(
  place: IndexPlace,
  name: string,
  key: string,
  work: () => Value,
): Value | Awaited<Value> {
  const index = storedIndex(place, name, rowsCodec<Awaited<Value>>());
  const [row] = index.get() ?? [];
  if (row?.[0] === key) return row[1];
  const keep = (value: Awaited<Value>) => (index.put([[key, value]]), value);
  const value = work();
  return value instanceof Promise ? (value.then(keep) as Value) : keep(value as Awaited<Value>);
}
