import { groupBy, unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import { diffText } from '#shared/diff/diff';
import type { FileStep, LedgerEvent, MergeEvent, UndoEvent, VerdictEvent } from '#shared/format/event';
import { parseFile } from '#shared/markdown/parse';
import type { Context } from '#core/base/context';
import { readBackup } from '#core/storage/git/backups';
import { checkOutPast } from '#core/storage/git/conversion';
import { MODE } from '#core/storage/git/trees';
import type { Content } from '#core/storage/git/working-files';
import { loadMachine } from '#core/base/machine';
import { carryChange, changedSince } from './carry';
import { type Draft, isSameContent, textIn } from './draft';
import { hashText } from './entry-id';
import { asContent, locateLocalFile } from './local-files';
import { presentFile } from './moved-file';
import { writeMemory } from './write';
import type { Ledger } from '#core/storage/ledger/ledger';

/**
 * Only an event that came with its own commit has a summary. An undo is not undone, and of a merge only the choices
 * that settled its conflicts are.
 */
const isUndoable = ({ kind, summary, files }: LedgerEvent) =>
  summary !== undefined && (kind === 'merge' ? files !== undefined : !/^(begin|start|undo|run.*|sync)$/.test(kind));

/** Taking back the choice between two verdicts undoes the one that was kept, so the item waits again. */
const targetOf = (ledger: Ledger, event: LedgerEvent) => ledger.byId.get((event as UndoEvent).keeps ?? '') ?? event;

/** The person's last action on this machine that still stands. */
export function findLastAction({ environment }: Context, ledger: Ledger): LedgerEvent | undefined {
  const machine = loadMachine(environment).id;
  return ledger.events.findLast(
    (event) =>
      event.machine.id === machine &&
      isUndoable(targetOf(ledger, event)) &&
      /^(app|terminal|script)$/.test(event.via ?? '') &&
      !ledger.isUndone(targetOf(ledger, event).id),
  );
}

function chooseEvents(context: Context, ledger: Ledger, id: string | undefined): LedgerEvent[] {
  const named = id ? ledger.byId.get(id) : findLastAction(context, ledger);
  const event = named && targetOf(ledger, named);
  if (!event)
    throw new CoppiceError(
      'not-found',
      id ? `The ledger has no event ${id}.` : 'There is nothing to undo on this machine.',
    );
  if (ledger.isUndone(event.id) || !isUndoable(event))
    throw new CoppiceError(
      'no-change',
      ledger.isUndone(event.id) ? 'That has been undone already.' : 'That cannot be undone.',
    );
  const { batch } = event as VerdictEvent;
  return batch && event === named ? ledger.activeEvents('verdict').filter((other) => other.batch === batch) : [event];
}

/** A file's content before the first of the steps and after the last. Undefined where neither git nor this machine has it. */
async function readEnds({ snapshot }: Draft, steps: readonly FileStep[] | undefined) {
  if (!steps) return undefined;
  const [first, last] = [steps[0]!, steps.at(-1)!];
  const load = async (id: string | null, mode: string | null | undefined): Promise<Content | null | undefined> => {
    if (id === null) return null;
    const bytes =
      readBackup(snapshot.memory, id) ??
      ((await snapshot.memory.objects.find(id)) &&
        (await checkOutPast(snapshot, first.file, { id, mode: mode ?? MODE.file })).bytes);
    return bytes ? { bytes, mode: mode ?? MODE.file } : undefined;
  };
  const [before, after] = [await load(first.before, first.modes?.[0]), await load(last.after, last.modes?.[1])];
  return before === undefined || after === undefined ? undefined : { before, after };
}

/** The merge alone would take an entry that has been wholly rewritten for one that was pruned. */
function requireEntries(file: string, events: readonly LedgerEvent[], then: Content | null, now: Content | null): void {
  if (isSameContent(then, now)) return;
  const hashes = (content: Content | null) =>
    new Set(parseFile(file, textIn(content) ?? '').blocks.map(({ text }) => hashText(text)));
  const [left, present] = [hashes(then), hashes(now)];
  const written = events.flatMap(({ changes }) => changes ?? []).filter((step) => step.file === file);
  if (written.some(({ after }) => after && left.has(after) && !present.has(after)))
    throw changedSince(file, 'That entry');
}

/** Where the file is now, if it has been renamed since the events. */
async function findCurrentPath(
  draft: Draft,
  file: string,
  { before, after }: Record<'before' | 'after', Content | null>,
) {
  const [then, left] = [textIn(before), textIn(after)];
  if (then === null || left === null || (await draft.contents(file)).working) return file;
  return presentFile(draft.snapshot, file, diffText(file, left, then));
}

function reverseLocally({ local, snapshot }: Draft, events: readonly LedgerEvent[]): void {
  for (const { file, before, after } of events.flatMap((event) => local.readSteps(event)).reverse()) {
    const [now, from, to] = [asContent(local.read(file)), asContent(after), asContent(before)];
    local.write(file, textIn(carryChange(locateLocalFile(snapshot.memory, file), now, from, to)));
  }
}

/** Takes back, by entry, what the events did to the commit and to the working files. */
export async function reverse(draft: Draft, events: readonly LedgerEvent[]): Promise<void> {
  reverseLocally(draft, events);
  const byFile = (list: 'files' | 'working') =>
    groupBy(
      events.flatMap((event) => event[list] ?? []),
      ({ file }) => file,
    );
  const [inCommit, onDisk] = [byFile('files'), byFile('working')];
  for (const file of unique([...inCommit.keys(), ...onDisk.keys()])) {
    const committed = await readEnds(draft, inCommit.get(file));
    // If the backups are on another machine, the committed version stands in for the working file.
    const working = (await readEnds(draft, onDisk.get(file))) ?? committed;
    if (!working || (inCommit.has(file) && !committed))
      throw new CoppiceError(
        'not-found',
        `The earlier text of ${file} is not on this machine.`,
        `Undo it on ${events[0]!.machine.name}, or restore the entry from the compost.`,
      );
    const home = await findCurrentPath(draft, file, working);
    const now = await draft.contents(home);
    if (committed) requireEntries(file, events, committed.after, now.committed);
    requireEntries(file, events, working.after, now.working);
    await draft.set(home, {
      committed: committed && carryChange(file, now.committed, committed.after, committed.before),
      working: carryChange(file, now.working, working.after, working.before),
    });
  }
}

export function undo(context: Context, id?: string): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const { ledger } = draft.snapshot;
    const events = chooseEvents(context, ledger, id);
    await reverse(draft, events).catch((error: unknown) => {
      if (!(error instanceof CoppiceError)) throw error;
      throw new CoppiceError(error.code, `"${events[0]!.summary}" cannot be undone. ${error.message}`, error.hint);
    });
    const subjects = unique(events.flatMap((event) => event.subjects ?? []));
    // The same verdict may have been given on two machines, and the item must come back all the same.
    const twins = subjects
      .flatMap(ledger.about)
      .filter((other) => other.kind === 'verdict' && !ledger.isUndone(other.id));
    const summary = events.length > 1 ? `Undo ${events.length} verdicts` : `Undo "${events[0]!.summary}"`;
    await draft.record({
      kind: 'undo',
      summary,
      subjects,
      retired: (events[0] as MergeEvent).retiredIfUndone,
      undoes: unique([...events, ...twins].map((event) => event.id)),
    });
    return { summary };
  });
}
