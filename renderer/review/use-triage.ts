import { useEffect, useState } from 'react';
import type { ChangeVerdict, QueueItem, ShownChange } from '#shared/contract/review';
import { toastFailure } from '../ui/toast';
import { mark, recallMarks, setMarks, useReview } from './store';
import { indexTarget } from '#shared/markdown/link-target';
import { acceptance, canRescope, type Marks, otherHalf, standingMarks } from '#shared/hosts/verdict-plan';

interface Cursor {
  readonly n: number;
  /** `arriving` leaves the focus where it is, such as in the list; the others take it. */
  readonly doing: 'arriving' | 'deciding' | 'editing' | 'explaining';
}

const NO_MARKS: Marks = {};

export type Triage = ReturnType<typeof useTriage>;

/** The verdicts on one item's changes, and which change the keys act on. */
export function useTriage(item: QueueItem) {
  const given = useReview((state) => state.marks[item.id] ?? NO_MARKS);
  const marks = standingMarks(item, given);
  useEffect(() => void recallMarks(item.id).catch(toastFailure), [item.id]);
  const [cursor, setCursor] = useState<Cursor>({ n: item.changes[0]?.n ?? 1, doing: 'arriving' });
  const focus = ({ n }: ShownChange) => setCursor({ n, doing: 'deciding' });
  const step = (from: ShownChange, by: number) => focus(item.changes[item.changes.indexOf(from) + by] ?? from);

  const undecidedHalf = (change: ShownChange) => otherHalf(item, change).filter(({ n }) => !marks[n]);
  const rejectOtherHalf = (change: ShownChange) => undecidedHalf(change).map(({ n }) => ({ n, accept: false }));

  function markAccepted(change: ShownChange, extra: Partial<ChangeVerdict> = {}) {
    // An acceptance can lapse, but the words that were typed for it do not.
    const { text, to } = given[change.n] ?? {};
    const { supersedes } = marks[change.n] ?? {};
    mark(item.id, { ...acceptance(change), text, to, supersedes, ...extra }, ...undecidedHalf(change).map(acceptance));
  }

  return {
    marks,
    cursor,
    current: item.changes.find(({ n }) => n === cursor.n),
    focus,
    step,
    advance: (change: ShownChange) => step(change, 1),
    // An open editor stays open when the person clicks elsewhere.
    point: ({ n }: ShownChange) => setCursor((was) => (was.doing === 'editing' ? was : { n, doing: 'arriving' })),
    edit: ({ n }: ShownChange) => setCursor({ n, doing: 'editing' }),
    accept(change: ShownChange, extra: Partial<ChangeVerdict> = {}) {
      markAccepted(change, extra);
      step(change, 1);
    },
    reword: (change: ShownChange, text: string) =>
      markAccepted(change, { text: text === change.after ? undefined : text }),
    rescope: (change: ShownChange, to: string) => markAccepted(change, { to: to || undefined }),
    canRescope: (change: ShownChange) => item.kind === 'proposal' && canRescope(change) && !indexTarget(change.after!),
    revert: (earlier: Marks) => setMarks(item.id, earlier),
    acceptAll() {
      const open = item.changes.filter((change) => !marks[change.n] && !change.outdated);
      mark(item.id, ...open.map(acceptance));
    },
    reject(change: ShownChange) {
      mark(item.id, { ...marks[change.n], n: change.n, accept: false }, ...rejectOtherHalf(change));
      step(change, 1);
    },
    explain(change: ShownChange, why = marks[change.n]?.why) {
      const { n } = change;
      mark(item.id, { ...marks[n], n, accept: false, why: why || undefined }, ...rejectOtherHalf(change));
      setCursor({ n, doing: 'explaining' });
    },
  };
}
