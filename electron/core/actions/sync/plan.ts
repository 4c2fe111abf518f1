import { unique } from '#shared/collections';
import type { Conflict, Take } from '#shared/contract/sync';
import { listCommits, type ListedCommit } from '#core/storage/git/commit-stream';
import { ledgerOf } from '#core/storage/ledger/ledger';
import { loadMachine } from '#core/base/machine';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { convertingAfter } from '#core/storage/git/conversion';
import { memoryTree } from '#core/storage/git/repository';
import { isAttributesFile } from '#core/storage/git/requirements';
import { diffTrees, listTree } from '#core/storage/git/trees';
import { type ClearObjects, clearObjects } from './clear-objects';
import { eventsAdded } from './events';
import { machineOfCommit } from './machines';
import { type Merged, mergeCommits } from './merge/commits';
import { mergeBases } from './merge/bases';
import type { Edits } from './merge/files';
import { type Answer, type Ask, idOf, type Question } from './merge/question';
import { readSyncStatus } from './records';
import { findOppositions, type Opposition, questionOf } from './verdict-conflicts';

/** What receiving a commit would do, given the answers so far. Making it changes nothing. */
export interface Plan {
  readonly incoming: readonly ListedCommit[];
  /** Null where nothing is incoming. */
  readonly merged: Merged | null;
  readonly objects: ClearObjects;
  readonly open: readonly Conflict[];
  readonly answered: readonly (Question & { readonly answer: Answer })[];
  readonly overruled: readonly { readonly loser: Opposition['mine']; readonly winner: Opposition['mine'] }[];
  /** The edits that the merge would make if each answer were changed in this way. */
  readonly mergeOtherwise: (change: (take: Take) => Take) => Promise<Edits>;
  /** Whether review has begun on either side. */
  readonly hasBegun: boolean;
}

/** Reads the files of both sides, and of the commits at which they parted, each by the attributes of its own commit. */
async function openSides(snapshot: Snapshot, incoming: readonly ListedCommit[]): Promise<ClearObjects> {
  const { memory, head, requirements } = snapshot;
  const objects = clearObjects(memory.objects);
  const bringsRules = incoming.some(({ files }) => files.some(({ path }) => isAttributesFile(path)));
  if (incoming.length === 0 || !(requirements.filters || bringsRules)) return objects;
  const own = await memoryTree(memory, head);
  for (const commit of [head, incoming.at(-1)!.id, ...(await mergeBases(memory, incoming))]) {
    const tree = await memoryTree(memory, commit);
    const source = await convertingAfter(snapshot, await diffTrees(memory.objects, own, tree));
    await objects.learn(source, await listTree(memory.objects, tree));
  }
  return objects;
}

export async function planMerge(snapshot: Snapshot, tip: string | null): Promise<Plan> {
  const { memory, head, ledger } = snapshot;
  const machine = loadMachine(memory.environment);
  const { answers } = readSyncStatus(memory.environment, memory.folder);
  const incoming = tip ? await listCommits(memory, [tip], head ? [head] : []) : [];
  const open = new Map<string, Conflict>();
  const answered: Plan['answered'][number][] = [];

  function ask(question: Question, machines?: Conflict['machines']): Answer | undefined {
    const id = idOf(question);
    const answer = answers[id];
    if (answer) answered.push({ ...question, answer });
    else
      open.set(id, { id, ...question, machines: machines ?? { mine: machine.name, theirs: authorOf(question.file) } });
    return answer;
  }

  function authorOf(file: string): string {
    const touching = incoming.filter(({ files }) => files.some(({ path }) => path === file));
    return machineOfCommit(touching.findLast(({ parents }) => parents.length < 2) ?? incoming.at(-1)!);
  }

  const objects = await openSides(snapshot, incoming);
  const mergeBy = (answer: Ask) => mergeCommits({ ...memory, objects }, { head, tip: tip!, incoming }, answer);
  const merged = incoming.length > 0 ? await mergeBy(ask) : null;
  const arriving = merged ? (await eventsAdded(objects, merged.theirs)).filter(({ id }) => !ledger.byId.has(id)) : [];
  const subjects = unique([...ledger.rejudged(), ...arriving.flatMap((event) => event.subjects ?? [])]);
  const contested = ledgerOf([...unique(subjects.flatMap(ledger.about)), ...arriving]);
  const overruled = findOppositions(contested, machine.id).flatMap((opposition) => {
    const { mine, theirs } = opposition;
    const answer = ask(questionOf(opposition), { mine: mine.machine.name, theirs: theirs.machine.name });
    return answer ? [answer.take === 'mine' ? { winner: mine, loser: theirs } : { winner: theirs, loser: mine }] : [];
  });
  return {
    incoming,
    merged,
    objects,
    open: [...open.values()],
    answered,
    overruled,
    mergeOtherwise: async (change) =>
      (await mergeBy((question) => ({ take: change(answers[idOf(question)]?.take ?? 'mine') }))).edits!,
    hasBegun: ledger.activeEvents('begin').length > 0 || arriving.some(({ kind }) => kind === 'begin'),
  };
}
