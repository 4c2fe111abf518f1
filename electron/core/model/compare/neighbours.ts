import type { Claim } from '#shared/health/pairs/claim';
import { claimIn } from '#shared/health/pairs/surroundings';
import type { Found } from '#shared/health/pairs/lookup';
import { relate } from '#shared/health/pairs/pairs';
import type { Placed } from '#shared/health/pairs/scope';
import { nearestTo, packSignatures, signatureOf } from '#shared/health/pairs/signature';
import { indexTarget } from '#shared/markdown/dialect';
import { remembering } from '#core/base/attached';
import type { Context } from '#core/base/context';
import { readByFile } from '#core/storage/memory/by-file';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { checkedIn, isRecord } from './checks';
import { paced } from './pace';

/** Each may cost the parsing of a file. */
const COMPARED = 12;

/** The entries that can be one of a pair. A line of Claude's index and its topic file are one thing, not two. */
export function comparableIn(file: LiveFile | null): readonly LiveEntry[] {
  if (!file || isRecord(file.dialect)) return [];
  return file.dialect === 'claude-index' ? file.entries.filter(({ text }) => !indexTarget(text)) : file.entries;
}

/** Claims are large, so they are kept for one piece of work and not with the index. */
export const claimReader = () => remembering((entry: LiveEntry) => claimIn(entry));

/**
 * Brings the stored signatures up to date, and gives a way to find the entries most like a claim, if need be only in
 * files that are read with a given one. An answer parses only the few files that hold them.
 */
export async function candidatesIn(context: Context, snapshot: Snapshot, readClaim: (entry: LiveEntry) => Claim) {
  const roles = await readRoles(context, snapshot);
  const paths = snapshot.gardenPaths.filter(checkedIn(snapshot.config, roles));
  const lists: Int32Array[] = [];
  const pause = paced(context, 'Reading entries', paths.length * 10);
  let read = 0;
  const signatures = readByFile(snapshot, 'words', paths, (path) => {
    read += 10;
    const packed = packSignatures(comparableIn(snapshot.parse(path)).map((entry) => signatureOf(readClaim(entry))));
    return Buffer.from(packed.buffer).toString('base64');
  });
  for (const [, keys] of signatures) {
    lists.push(new Int32Array(new Uint8Array(Buffer.from(keys, 'base64')).buffer));
    await pause(read);
  }
  const none = new Int32Array();
  const inScope = remembering((file: string) =>
    lists.map((keys, at) => (roles.areReadTogether(file, paths[at]!) ? keys : none)),
  );
  return (claim: Claim, readWith?: string): LiveEntry[] =>
    nearestTo(signatureOf(claim), readWith ? inScope(readWith) : lists, COMPARED).flatMap(
      ({ list, position }) => comparableIn(snapshot.parse(paths[list]!))[position] ?? [],
    );
}

/** The live entries that repeat or contradict a text, the strongest first. */
export type Neighbours = (wanted: Placed, claim: Claim) => Found<LiveEntry>[];

export async function neighboursIn(context: Context, snapshot: Snapshot): Promise<Neighbours> {
  const readClaim = claimReader();
  const candidates = await candidatesIn(context, snapshot, readClaim);
  return (wanted, claim) =>
    candidates(claim, wanted.file)
      .flatMap((item) => {
        const relation = relate(wanted, claim, item, readClaim(item));
        return relation ? [{ ...relation, item }] : [];
      })
      .sort((a, b) => b.strength - a.strength);
}
