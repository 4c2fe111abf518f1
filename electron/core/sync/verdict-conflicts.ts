import { groupBy } from '#shared/collections';
import { applyChanges } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { addition, removal, replacement } from '#shared/diff/entry-changes';
import { headsOf, type RecordedChange, type VerdictEvent } from '#shared/format/event';
import { parseFile } from '#shared/markdown/parse';
import type { Context } from '../context';
import type { Ledger } from '../ledger/ledger';
import { writeMemory } from '../memory/write';
import type { Question } from './merge/question';

/** Two verdicts on one item, neither of which knew of the other. */
export interface Opposition {
  readonly mine: VerdictEvent;
  readonly theirs: VerdictEvent;
}

/** A proposal's changes keep their numbers through rewording. Those of a commit are known by their text. */
function counterpart(step: RecordedChange, other: VerdictEvent): RecordedChange | undefined {
  return other.verdicts.find(({ n, file, before, after }) =>
    other.item.kind === 'proposal'
      ? n === step.n
      : file === step.file && before === step.before && after === step.after,
  );
}

/** The changes on which `own` differs from `other`. Two wordings for one old entry are left to the merge. */
function disputed(own: VerdictEvent, other: VerdictEvent) {
  return own.verdicts.flatMap((step, index) => {
    const twin = counterpart(step, other);
    const differs =
      twin && (twin.accepted !== step.accepted || (step.accepted && step.before === null && twin.after !== step.after));
    const [before = null, after = null] = own.texts?.[index] ?? [];
    return differs ? [{ file: step.file, accepted: step.accepted, before, after }] : [];
  });
}

/** One opposition for each item; where three machines differ, settling it brings up the next. */
export function findOppositions(ledger: Ledger, machine: string): Opposition[] {
  const shared = ledger.standing('verdict').filter(({ item }) => item.kind !== 'edit');
  const pairs = shared.flatMap((event) => (event.subjects ?? []).map((subject) => ({ subject, event })));
  const found = new Map<string, Opposition>();
  for (const group of groupBy(pairs, (pair) => pair.subject).values()) {
    if (group.length < 2) continue;
    const heads = headsOf(group.map(({ event }) => event));
    const mine = heads.find((event) => event.machine.id === machine) ?? heads[0];
    const theirs = mine && heads.find((event) => event !== mine && disputed(mine, event).length > 0);
    if (theirs) found.set(`${mine.id} ${theirs.id}`, { mine, theirs });
  }
  return [...found.values()];
}

function describe({ verdicts, reason }: VerdictEvent): string {
  const accepted = verdicts.filter((step) => step.accepted).length;
  const verb = accepted === 0 ? 'rejected' : accepted === verdicts.length ? 'approved' : 'approved in part';
  return reason ? `${verb} (“${reason}”)` : verb;
}

export function questionOf({ mine, theirs }: Opposition): Question {
  const join = (texts: readonly (string | null)[]) => texts.filter((text) => text !== null).join('\n\n') || null;
  const outcome = (steps: ReturnType<typeof disputed>) =>
    join(steps.map(({ accepted, before, after }) => (accepted ? after : before)));
  const own = disputed(mine, theirs);
  return {
    kind: 'verdict',
    file: own[0]!.file,
    why: `“${mine.item.title}” was ${describe(mine)} on ${mine.machine.name} and ${describe(theirs)} on ${theirs.machine.name}.`,
    base: join(own.map(({ before }) => before)),
    mine: outcome(own),
    theirs: outcome(disputed(theirs, mine)),
    takes: ['mine', 'theirs'],
  };
}

/** Turns one text into another where the file still holds it. An entry that has moved on since is left alone. */
function swap(file: string, text: string | null, from: string | null, to: string | null): Change[] {
  if (text === from) return [{ file, kind: 'file', before: from, after: to }];
  const document = parseFile(file, text ?? '');
  const indexOf = (wanted: string | null) => document.blocks.findIndex((block) => block.text === wanted);
  if (from === null) return to === null || indexOf(to) >= 0 ? [] : [addition(file, document, to)];
  const span = { first: indexOf(from), last: indexOf(from) };
  if (span.first < 0) return [];
  return to === null ? removal(file, document, span) : replacement(file, document, span, to);
}

/** Undoes the verdict that lost, and takes what it alone did out of the merged files. */
export function overrule(context: Context, loser: VerdictEvent, winner: VerdictEvent): Promise<unknown> {
  return writeMemory(context, async (draft) => {
    // Approving acts on a proposal, and rejecting on a commit; the other verdict leaves the files as they are.
    const acted = disputed(loser, winner).filter(({ accepted }) => accepted === (loser.item.kind === 'proposal'));
    for (const { file, accepted, before, after } of acted) {
      const [from, to] = accepted ? [after, before] : [before, after];
      const { committed, working } = await draft.read(file);
      const restore =
        from === null ? loser.retired?.find((entry) => entry.file === file && entry.text === to)?.restore : undefined;
      const swapped = (text: string | null) => applyChanges(file, text, restore ?? swap(file, text, from, to)).text;
      await draft.set(file, { committed: swapped(committed), working: swapped(working) });
    }
    const summary = `Keep the verdict of ${winner.machine.name} on “${winner.item.title}”`;
    await draft.record({ kind: 'undo', undoes: [loser.id], subjects: loser.subjects, summary });
    return { summary };
  });
}
