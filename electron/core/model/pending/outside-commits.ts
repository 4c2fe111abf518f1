import type { BeginEvent, FileStep } from '#shared/format/event';
import { isUnder, LEDGER } from '#shared/format/paths';
import { attachedTo } from '#shared/remembering';
import { isAncestor, listCommits, type ListedCommit } from '#core/storage/git/commit-stream';
import { trailerOf } from '#core/storage/git/commits';
import { eventPath } from '#core/storage/ledger/append';
import { isVerdict } from '#core/storage/ledger/ledger';
import { storedIndex } from '#core/base/cache';
import type { Memory } from '#core/storage/memory/open';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { stepOf } from '#core/storage/memory/steps';
import { shallowCommits } from '#core/storage/git/git-folder';
import { assemble, changedFilesOf } from './changed-files';
import { readContent, stepKey, unlistedSteps } from './commit-steps';
import { type Item, itemId } from './item';

/** A commit with changes that it carries no event for. */
export interface OutsideCommit extends Pick<ListedCommit, 'id' | 'author' | 'message' | 'files'> {
  readonly steps: readonly FileStep[];
}

interface Scan {
  readonly basis: string;
  readonly head: string;
  readonly commits: readonly OutsideCommit[];
}

/** A `begin` is written only where none is known, so several are concurrent, and the earliest counts. */
export function firstBegin({ ledger }: Pick<Snapshot, 'ledger'>): BeginEvent | undefined {
  return ledger.activeEvents('begin')[0];
}

async function commitsSinceBegin({ memory }: Snapshot, head: string, begin: BeginEvent): Promise<ListedCommit[]> {
  const commits = await listCommits(memory, [head], begin.head ? [begin.head] : []);
  if (!begin.head || (await isAncestor(memory, begin.head, head))) return commits;
  // The commit at which review began has been amended or rebased away. Its position and its date stand in for its id.
  const arrival = commits.findIndex(({ files }) => files.some((change) => change.path === eventPath(begin)));
  return commits.filter(
    ({ author }, index) => (arrival >= 0 && index >= arrival) || author.time * 1000 > Date.parse(begin.at),
  );
}

/** Only a merge can bring in history that was accepted, and it takes a long walk to rule that out. */
async function commitsSince(memory: Snapshot['memory'], since: string, head: string, begin: BeginEvent) {
  const commits = await listCommits(memory, [head], [since]);
  const hasMerge = commits.some(({ parents }) => parents.length > 1);
  return hasMerge && begin.head ? listCommits(memory, [head], [since, begin.head]) : commits;
}

async function scanCommits(snapshot: Snapshot): Promise<readonly OutsideCommit[]> {
  const { memory, head } = snapshot;
  const begin = firstBegin(snapshot);
  if (!begin || !head) return [];
  const index = storedIndex<Scan>(memory, 'outside-commits');
  const last = index.get();
  const shallow = shallowCommits(memory);
  const basis = JSON.stringify([
    begin.id,
    shallow,
    snapshot.problems().flatMap(({ file }) => (isUnder(file, LEDGER) ? file : [])),
  ]);
  const earlier = last?.basis === basis && (await isAncestor(memory, last.head, head)) ? last : null;
  if (earlier?.head === head) return earlier.commits;
  const fresh = earlier
    ? await commitsSince(memory, earlier.head, head, begin)
    : await commitsSinceBegin(snapshot, head, begin);
  const commits = [...(earlier?.commits ?? [])];
  // Where a shallow clone's history is cut off, a commit seems to add every file. What it changed cannot be known.
  for (const commit of fresh.filter(({ id }) => !shallow.includes(id))) {
    const steps = await unlistedSteps(snapshot, commit);
    const files = commit.files.filter((change) => steps.some(({ file }) => file === change.path));
    if (steps.length) commits.push({ id: commit.id, author: commit.author, message: commit.message, files, steps });
  }
  index.put({ basis, head, commits });
  return commits;
}

/** Each listing covers one occurrence, so a change that was approved, pruned and then made again is seen again. */
export const unreviewedCommits = attachedTo(async (snapshot: Snapshot): Promise<OutsideCommit[]> => {
  const commits = await scanCommits(snapshot);
  if (!commits.length) return [];
  const verdicts = new Map(
    snapshot.ledger
      .lasting()
      .filter(isVerdict)
      .filter(({ seen }) => seen)
      .map((verdict) => [verdict.subjects?.[0], verdict.seen!]),
  );
  const listings = new Map<string, number>();
  const count = (step: FileStep, by: number) => listings.set(stepKey(step), (listings.get(stepKey(step)) ?? 0) + by);
  // A verdict goes first to the commit that it was given on, and only then to any other with the same changes.
  const open = commits.filter((commit) => !verdicts.delete(`commit:${idOf(commit)}`));
  for (const step of [...verdicts.values()].flat()) count(step, 1);
  const isSeen = (step: FileStep) => (listings.get(stepKey(step)) ?? 0) > 0 && count(step, -1);
  return open
    .map((commit) => ({ ...commit, steps: commit.steps.filter((step) => !isSeen(step)) }))
    .filter(({ steps }) => steps.length);
});

/** A rebase keeps all of this, so the item keeps its id. */
function idOf({ author, message, steps }: OutsideCommit): string {
  return itemId(author.time, message, steps);
}

async function commitItem(snapshot: Snapshot, commit: OutsideCommit): Promise<Item> {
  const { author, message, steps } = commit;
  const contents = commit.files
    .filter((change) => steps.some(({ file }) => file === change.path))
    .map(async ({ path: file, before, after }) => ({
      file,
      before: await readContent(snapshot, file, before),
      after: await readContent(snapshot, file, after),
    }));
  const keys = new Set(steps.map(stepKey));
  const isWhole = (file: string) =>
    commit.files.some(
      (own) =>
        own.path === file && keys.has(stepKey({ file, before: own.before?.id ?? null, after: own.after?.id ?? null })),
    );
  const files = changedFilesOf(await Promise.all(contents));
  const agent = trailerOf(message, 'Coppice-Agent') ?? trailerOf(message, 'Co-authored-by')?.replace(/\s*<.*/, '');
  return {
    id: idOf(commit),
    kind: 'commit',
    subject: `commit:${idOf(commit)}`,
    title: message.split('\n', 1)[0]!,
    why: message.trim(),
    at: new Date(author.time * 1000).toISOString(),
    claims: { agent, machine: trailerOf(message, 'Coppice-Machine') },
    observed: { commit: commit.id, author: author.name },
    unseen: steps,
    ...assemble(
      files,
      (part, { file, after, parts }) =>
        isWhole(file) ||
        keys.has(stepKey(stepOf(part))) ||
        (part.kind === 'file' && after !== null && parts.length === 1),
    ),
  };
}

const itemsOf = attachedTo((_memory: Memory) => new Map<string, Item>());

export async function pendingCommits(snapshot: Snapshot): Promise<Item[]> {
  const known = itemsOf(snapshot.memory);
  const items: Item[] = [];
  for (const commit of await unreviewedCommits(snapshot)) {
    const key = commit.id + idOf(commit);
    if (!known.has(key)) known.set(key, await commitItem(snapshot, commit));
    items.push(known.get(key)!);
  }
  return items;
}
