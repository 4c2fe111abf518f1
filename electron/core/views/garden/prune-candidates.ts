import { groupBy, unique } from '#shared/collections';
import type { FlaggedEntry, Grouping, PruneCandidate, PruneCandidates } from '#shared/contract/prune';
import type { Context } from '#core/base/context';
import { entriesById } from '#core/storage/memory/find';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { measureBrief } from './budget-preview';
import { findRuns, loadSuspects, type Suspect } from './suspects';

const MOST_CANDIDATES = 500;
const MOST_ENTRIES = 300;
const LONGEST_TEXT = 4000;
const LONGEST_OTHER = 400;

type Group = readonly Suspect[];

const sum = (group: Group, valueOf: (suspect: Suspect) => number) =>
  group.reduce((total, suspect) => total + valueOf(suspect), 0);
const isAgeAlone = ({ flag }: Suspect) => flag.kind === 'unconfirmed';
const loadedTokens = ({ tokens, isLoaded }: Suspect) => (isLoaded ? tokens : 0);

/** By tokens saved in what is loaded, times confidence; then by tokens saved anywhere. Age alone comes last. */
function worthiestFirst(groups: Iterable<Group>): Group[] {
  return [...groups]
    .map((group) => ({
      group,
      last: Number(group.every(isAgeAlone)),
      loaded: sum(group, (suspect) => loadedTokens(suspect) * suspect.flag.confidence),
      anywhere: sum(group, ({ tokens, flag }) => tokens * flag.confidence),
    }))
    .sort((a, b) => a.last - b.last || b.loaded - a.loaded || b.anywhere - a.anywhere)
    .map(({ group }) => group);
}

function gather(suspects: Group, by: Grouping, snapshot: Snapshot): Iterable<Group> {
  if (by === 'item') return findRuns(suspects, snapshot);
  // Only the person can say which side of a contradiction is true, and age is no reason to go with a file's faults.
  const open = suspects.filter(({ flag }) => flag.kind !== 'contradiction');
  if (by === 'kind') return groupBy(open, ({ flag }) => flag.kind).values();
  return groupBy(
    open.filter((suspect) => !isAgeAlone(suspect)),
    ({ entry }) => entry.file,
  ).values();
}

function shown({ entry: { id, file, headings, text, first }, flag }: Suspect, snapshot: Snapshot): FlaggedEntry {
  const { blocks } = snapshot.parse(file)!;
  const head = blocks[first]?.kind === 'row' ? blocks.slice(0, first).findLast(({ kind }) => kind !== 'row') : null;
  const otherText = entriesById(snapshot)
    .get(flag.other ?? '')
    ?.text.slice(0, LONGEST_OTHER);
  return { id, file, headings, text: text.slice(0, LONGEST_TEXT), tableHead: head?.text, flag, otherText };
}

function candidateOf(group: Group, by: Grouping, snapshot: Snapshot): PruneCandidate {
  const { entry, flag } = group[0]!;
  return {
    key: { item: `${entry.id} ${flag.kind} ${flag.other}`, kind: flag.kind, file: entry.file }[by],
    kinds: worthiestFirst(groupBy(group, (each) => each.flag.kind).values()).map(([first]) => first!.flag.kind),
    files: unique(group.map((each) => each.entry.file)),
    ids: group.map((each) => each.entry.id),
    entries: group.slice(0, MOST_ENTRIES).map((each) => shown(each, snapshot)),
    tokens: sum(group, ({ tokens }) => tokens),
    loadedTokens: sum(group, loadedTokens),
  };
}

/** With `only`, the entries of that file; as single items, also those that repeat or contradict one of its entries. */
export async function loadPruneCandidates(context: Context, by: Grouping, only?: string): Promise<PruneCandidates> {
  const snapshot = await readSnapshot(context);
  const suspects = await loadSuspects(context, snapshot);
  const isWanted = ({ entry, flag }: Suspect) =>
    only === undefined ||
    entry.file === only ||
    (by === 'item' && entriesById(snapshot).get(flag.other ?? '')?.file === only);
  const groups = worthiestFirst(gather(suspects.filter(isWanted), by, snapshot));
  return {
    total: groups.length,
    first: groups.slice(0, MOST_CANDIDATES).map((group) => candidateOf(group, by, snapshot)),
    brief: {
      tokens: await measureBrief(context, snapshot),
      flagged: sum(suspects, (suspect) => (isAgeAlone(suspect) ? 0 : loadedTokens(suspect))),
    },
  };
}
