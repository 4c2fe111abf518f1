import { compareText, groupBy } from '#shared/collections';
import type { Flag, FlagKind } from '#shared/contract/health';
import { estimateTokens } from '#shared/health/budget/tokens';
import { widestFirst } from '#core/actions/curate/reach';
import { loadFlags } from '#core/actions/health/flags';
import type { Context } from '#core/base/context';
import { readRoles } from '#core/model/roles/read-roles';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { entriesById } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { originsIn } from './origins';

/** An entry that might go, under the one flag that it is listed for. */
export interface Suspect {
  readonly entry: LiveEntry;
  readonly flag: Flag;
  readonly tokens: number;
  readonly isLoaded: boolean;
}

/** Work history comes first, so that an entry with a second flag stays in its run. */
const PRECEDENCE: readonly FlagKind[] = [
  'finished',
  'log',
  'contradiction',
  'overtaken',
  'expired',
  'snapshot',
  'duplicate',
  'superseded',
  'dead-reference',
  'ignored',
  'unconfirmed',
];

/**
 * The flagged entries, in the order of their files and lines. Only one side of a pair is among them: the older of a
 * contradiction, and of duplicates the one that reaches fewer sessions, says less or is older. That order is total, so
 * taking out every suspect duplicate always leaves one copy.
 */
export async function loadSuspects(context: Context, snapshot: Snapshot): Promise<Suspect[]> {
  const [flagged, roles, originOf] = await Promise.all([
    loadFlags(context, snapshot),
    readRoles(context, snapshot),
    originsIn(context, { snapshot }),
  ]);
  const entries = entriesById(snapshot);
  const byReach = widestFirst(roles);
  const byPlace = (one: LiveEntry, other: LiveEntry) => compareText(one.file, other.file) || one.line - other.line;
  const byAge = (one: LiveEntry, other: LiveEntry) =>
    compareText(originOf(one).updatedAt, originOf(other).updatedAt) || byPlace(one, other);

  function wouldGo(entry: LiveEntry, { kind, other: otherId }: Flag): boolean {
    const other = entries.get(otherId ?? '');
    // Where the person has kept the other side, only this one is left to decide.
    if (!other || !flagged.get(other.id)?.some((flag) => flag.kind === kind && flag.other === entry.id)) return true;
    const order = kind === 'duplicate' ? byReach(other, entry) || entry.text.length - other.text.length : 0;
    return (order || byAge(entry, other)) < 0;
  }

  return [...flagged]
    .flatMap(([id, flags]) => {
      const entry = entries.get(id)!;
      const [flag] = flags
        .filter((each) => (each.kind === 'unconfirmed' ? flags.length === 1 : wouldGo(entry, each)))
        .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind));
      const isLoaded = roles.of(entry.file).role === 'loaded';
      return flag ? [{ entry, flag, tokens: estimateTokens(entry.text), isLoaded }] : [];
    })
    .sort((a, b) => byPlace(a.entry, b.entry));
}

const FAMILIES: Partial<Record<FlagKind, string>> = { log: 'history', finished: 'history', snapshot: 'snapshot' };

function joins(earlier: Suspect, { entry, flag }: Suspect, snapshot: Snapshot): boolean {
  if (earlier.entry.headings.join('\n') === entry.headings.join('\n')) return true;
  // A finished section runs on through its subsections, and a log through its dated headings.
  const between = snapshot.parse(entry.file)!.blocks.slice(earlier.entry.last + 1, entry.first);
  return earlier.flag.kind === flag.kind && between.every(({ kind }) => kind === 'heading' || kind === 'other');
}

/** Gathers the work history of one section, or of sections that follow each other, into runs. All else stands alone. */
export function findRuns(suspects: readonly Suspect[], snapshot: Snapshot): Suspect[][] {
  const kin = groupBy(suspects, ({ entry, flag }) => FAMILIES[flag.kind]?.concat(entry.file) ?? entry.id);
  return [...kin.values()].flatMap((own) => {
    const runs: Suspect[][] = [];
    own.forEach((suspect, index) => {
      if (index > 0 && joins(own[index - 1]!, suspect, snapshot)) runs.at(-1)!.push(suspect);
      else runs.push([suspect]);
    });
    return runs;
  });
}
