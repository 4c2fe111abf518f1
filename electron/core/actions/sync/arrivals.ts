import { unique } from '#shared/collections';
import type { Arrivals, ArrivedChange } from '#shared/contract/sync';
import { diffText } from '#shared/diff/diff';
import { isGuarded, isUnder, PROPOSALS } from '#shared/format/paths';
import { maskSecrets } from '#shared/safety/secrets';
import { isJournal, isMarkdown } from '#shared/markdown/file-kinds';
import { cutAfter } from '#shared/shorten';
import type { Commit } from '#core/storage/git/commits';
import type { ObjectStore } from '#core/storage/git/objects';
import { eventsAdded } from './events';
import { machineOfCommit } from './machines';
import { type Differences, textOf } from './merge/versions';

const LISTED = 100;
const LONGEST = 600;
/** Past this many new entries on a side, finding disagreements is left to the garden's flags. */
const COMPARED = 2000;
/** Events that decide nothing. */
const ROUTINE = /^(begin|run)/;

async function changesIn(objects: ObjectStore, differences: Differences) {
  const changes: (ArrivedChange & { readonly headings: readonly string[] })[] = [];
  for (const [file, { before, after }] of differences) {
    if (!isGuarded(file)) continue;
    const [old, fresh] = [await textOf(objects, before), await textOf(objects, after)];
    const isText = isMarkdown(file) && (old !== null || !before) && (fresh !== null || !after);
    const found = isText ? diffText(file, old, fresh).filter(({ kind, moved }) => kind !== 'layout' && !moved) : [];
    for (const change of found)
      changes.push({ file, before: change.before, after: change.after, headings: change.place?.headings ?? [] });
    if (found.length === 0) changes.push({ file, before: null, after: null, headings: [] });
  }
  return changes;
}

type Changes = Awaited<ReturnType<typeof changesIn>>;

const shorten = async (text: string) => cutAfter(await maskSecrets(text), LONGEST);

async function findDisagreements(mine: Changes, theirs: Changes): Promise<Arrivals['disagreements']> {
  const written = (changes: Changes) =>
    changes.flatMap(({ file, after, headings }) => (after ? [{ file, text: after, headings }] : []));
  // What the merge replaced, as it does the losing side of a conflict, disagrees with nothing any more.
  const replaced = new Set(theirs.map(({ file, before }) => `${file}\0${before}`));
  const [here, there] = [written(mine).filter(({ file, text }) => !replaced.has(`${file}\0${text}`)), written(theirs)];
  if (Math.min(here.length, there.length) === 0 || Math.max(here.length, there.length) > COMPARED) return [];
  const { findPairs } = await import('#shared/health/pairs/pairs');
  const entries = [...here, ...there];
  const across = findPairs(entries).filter(
    ({ kind, a, b }) => kind === 'contradiction' && a < here.length !== b < here.length,
  );
  return Promise.all(
    across.slice(0, LISTED).map(async ({ a, b }) => {
      const [own, other] = [entries[Math.min(a, b)]!, entries[Math.max(a, b)]!];
      return { file: other.file, mine: await shorten(own.text), theirs: await shorten(other.text) };
    }),
  );
}

/** Describes a merge, from what it changed here and from what is here that the remote lacks. */
export async function describeArrivals(
  objects: ObjectStore,
  commits: readonly Commit[],
  arrived: Differences,
  mine: Differences,
): Promise<Arrivals> {
  const changes = await changesIn(objects, arrived);
  const files = [...arrived.keys()];
  const events = await eventsAdded(objects, arrived);
  return {
    machines: unique(commits.map(machineOfCommit)),
    changes: await Promise.all(
      changes.slice(0, LISTED).map(async ({ file, before, after }) => ({
        file,
        before: before && (await shorten(before)),
        after: after && (await shorten(after)),
      })),
    ),
    moreChanges: Math.max(0, changes.length - LISTED),
    verdicts: await Promise.all(
      events
        .filter(({ kind }) => !ROUTINE.test(kind))
        .map(async ({ machine, at, summary, kind }) => ({
          machine: machine.name,
          at,
          summary: await shorten(summary ?? kind),
        })),
    ),
    proposals: files.filter((file) => isUnder(file, PROPOSALS)).length,
    journal: files.filter(isJournal).length,
    disagreements: await findDisagreements(await changesIn(objects, mine), changes),
  };
}

/** For a sync that had to go round more than once. */
export function joinArrivals(first: Arrivals | null, second: Arrivals): Arrivals {
  if (!first) return second;
  return {
    machines: unique([...first.machines, ...second.machines]),
    changes: [...first.changes, ...second.changes],
    moreChanges: first.moreChanges + second.moreChanges,
    verdicts: [...first.verdicts, ...second.verdicts],
    proposals: first.proposals + second.proposals,
    journal: first.journal + second.journal,
    outside: (first.outside ?? 0) + (second.outside ?? 0) || undefined,
    disagreements: [...first.disagreements, ...second.disagreements],
  };
}
