import { groupBy } from '#shared/collections';
import { headsOf, type RecordedChange, type VerdictEvent } from '#shared/format/event';
import type { Ledger } from '#core/storage/ledger/ledger';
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
export function disputed(own: VerdictEvent, other: VerdictEvent) {
  return own.verdicts.flatMap((step, index) => {
    const twin = counterpart(step, other);
    const differs =
      twin && (twin.accepted !== step.accepted || (step.accepted && step.before === null && twin.after !== step.after));
    const [before = null, after = null] = own.texts?.[index] ?? [];
    return differs ? [{ step, accepted: step.accepted, before, after }] : [];
  });
}

/** One opposition for each item; where three machines differ, settling it brings up the next. */
export function findOppositions(ledger: Ledger, machine: string): Opposition[] {
  const shared = ledger.activeEvents('verdict').filter(({ item }) => item.kind !== 'edit');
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
    file: own[0]!.step.file,
    why: `“${mine.item.title}” was ${describe(mine)} on ${mine.machine.name} and ${describe(theirs)} on ${theirs.machine.name}.`,
    base: join(own.map(({ before }) => before)),
    mine: outcome(own),
    theirs: outcome(disputed(theirs, mine)),
    takes: ['mine', 'theirs'],
  };
}
