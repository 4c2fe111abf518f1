import type { Claim } from '#shared/health/pairs/claim';
import { claimIn } from '#shared/health/pairs/surroundings';
import type { Found } from '#shared/health/pairs/lookup';
import { relate } from '#shared/health/pairs/pairs';
import type { Placed } from '#shared/health/pairs/scope';
import { nearestTo, packSignatures, signatureOf } from '#shared/health/pairs/signature';
import { indexTarget } from '#shared/markdown/dialect';
import { attachedTo } from '#core/base/attached';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Memory } from '#core/storage/memory/open';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { checkedIn, isRecord } from './checks';
import { paced } from './pace';
import { isWorthSaving, loadIndex, saveIndex } from './stored';

type Row = [path: string, blob: string, keys: string];

/** Each may cost the parsing of a file. */
const COMPARED = 12;

/** The entries that can be one of a pair. A line of Claude's index and its topic file are one thing, not two. */
export function comparableIn(file: LiveFile | null): readonly LiveEntry[] {
  if (!file || isRecord(file.dialect)) return [];
  return file.dialect === 'claude-index' ? file.entries.filter(({ text }) => !indexTarget(text)) : file.entries;
}

/** Claims are large, so they are kept for one piece of work and not with the index. */
export function claimReader(): (entry: LiveEntry) => Claim {
  const claims = new Map<LiveEntry, Claim>();
  return (entry) => claims.get(entry) ?? claims.set(entry, claimIn(entry)).get(entry)!;
}

const revive = (rows: Row[]) =>
  new Map<string, { blob: string; keys: Int32Array }>(
    rows.map(([path, blob, keys]) => [
      path,
      { blob, keys: new Int32Array(new Uint8Array(Buffer.from(keys, 'base64')).buffer) },
    ]),
  );

const indexOf = attachedTo((memory: Memory) => ({
  files: loadIndex(memory, 'words', revive) ?? revive([]),
  unsaved: new Set<string>(),
}));

/** The live entries that repeat or contradict a text, the strongest first. */
export type Neighbours = (wanted: Placed, claim: Claim) => Found<LiveEntry>[];

/** Brings the stored signatures up to date. An answer then parses only the few files that hold likely entries. */
export async function neighboursIn(
  context: Context,
  snapshot: Snapshot,
  readClaim = claimReader(),
): Promise<Neighbours> {
  const { files, unsaved } = indexOf(snapshot.memory);
  const roles = await readRoles(context, snapshot);
  const paths = snapshot.gardenPaths.filter(checkedIn(snapshot.config, roles));
  const lists: Int32Array[] = [];
  const pause = paced(context, 'Reading entries', paths.length * 10);
  let read = 0;
  for (const path of paths) {
    const blob = snapshot.files.get(path)!.id;
    const isFresh = files.get(path)?.blob === blob;
    if (!isFresh) {
      files.set(path, {
        blob,
        keys: packSignatures(comparableIn(snapshot.parse(path)).map((entry) => signatureOf(readClaim(entry)))),
      });
      unsaved.add(path);
    }
    lists.push(files.get(path)!.keys);
    if (!isFresh) await pause((read += 10));
  }
  if (isWorthSaving(unsaved.size, paths.length)) {
    const rows = paths.map((path, at): Row => [
      path,
      snapshot.files.get(path)!.id,
      Buffer.from(lists[at]!.buffer).toString('base64'),
    ]);
    saveIndex(snapshot.memory, 'words', rows);
    unsaved.clear();
  }
  const none = new Int32Array();
  const inScope = new Map<string, Int32Array[]>();
  return (wanted, claim) => {
    if (!inScope.has(wanted.file))
      inScope.set(
        wanted.file,
        lists.map((keys, at) => (roles.areReadTogether(wanted.file, paths[at]!) ? keys : none)),
      );
    return nearestTo(signatureOf(claim), inScope.get(wanted.file)!, COMPARED)
      .flatMap(({ list, position }) => {
        const item = comparableIn(snapshot.parse(paths[list]!))[position];
        const relation = item && relate(wanted, claim, item, readClaim(item));
        return relation ? [{ ...relation, item }] : [];
      })
      .sort((a, b) => b.strength - a.strength);
  };
}
