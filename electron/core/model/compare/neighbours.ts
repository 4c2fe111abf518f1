import type { Claim } from '#shared/health/pairs/claim';
import { claimIn } from '#shared/health/pairs/surroundings';
import type { Found } from '#shared/health/pairs/lookup';
import { relate } from '#shared/health/pairs/pairs';
import type { Placed } from '#shared/health/pairs/scope';
import { nearestTo, signatureOf } from '#shared/health/pairs/signature';
import { remembering } from '#shared/remembering';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { comparableIn } from './checks';
import { loadSignatures } from './signatures';

/** Each may cost the parsing of a file. */
const COMPARED = 12;

/** Claims are large, so they are kept for one piece of work and not with the index. */
export const claimReader = () => remembering((entry: LiveEntry) => claimIn(entry));

/**
 * Brings the stored signatures up to date, and gives a way to find the entries most like a claim, if need be only in
 * files that are read with a given one. An answer parses only the few files that hold them.
 */
export async function candidatesIn(context: Context, snapshot: Snapshot, readClaim: (entry: LiveEntry) => Claim) {
  const roles = await readRoles(context, snapshot);
  const files = await loadSignatures(context, snapshot, readClaim);
  const lists = files.map(({ packed }) => packed);
  return (claim: Claim, readWith?: string): LiveEntry[] => {
    const isInScope = (list: number) => !readWith || roles.areReadTogether(readWith, files[list]!.path);
    return nearestTo(signatureOf(claim), lists, COMPARED, isInScope).flatMap(
      ({ list, position }) => comparableIn(snapshot.parse(files[list]!.path))[position] ?? [],
    );
  };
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
