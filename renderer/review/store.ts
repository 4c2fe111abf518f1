import { create } from 'zustand';
import type { ChangeVerdict, QueueItem } from '#shared/contract/review';
import { canEdit, type Marks } from '#shared/hosts/verdict-plan';

interface ReviewState {
  /** By item id. An id hashes what the item shows, so marks never carry over to text that changed. */
  readonly marks: Readonly<Record<string, Marks | undefined>>;
  /** The items ticked for one verdict. */
  readonly ticked: readonly string[];
  readonly view: 'changes' | 'source';
}

export const useReview = create<ReviewState>(() => ({ marks: {}, ticked: [], view: 'changes' }));

export function mark(item: string, ...verdicts: ChangeVerdict[]): void {
  const added = Object.fromEntries(verdicts.map((verdict) => [verdict.n, verdict]));
  useReview.setState(({ marks }) => ({ marks: { ...marks, [item]: { ...marks[item], ...added } } }));
}

/** When a file is edited further, the verdicts stay on those of its changes that read exactly as they did. */
export function carryMarks(from: QueueItem, to: QueueItem): void {
  const marks = useReview.getState().marks[from.id] ?? {};
  for (const { n, kind, before, after } of to.changes.filter((change) => canEdit(change))) {
    const same = from.changes.find((old) => old.kind === kind && old.before === before && old.after === after);
    const verdict = same && marks[same.n];
    if (verdict) mark(to.id, { ...verdict, n });
  }
}

export function clearMarks(item: string): void {
  useReview.setState(({ marks }) => ({ marks: { ...marks, [item]: undefined } }));
}

export function toggleTick(item: string): void {
  useReview.setState(({ ticked }) => ({
    ticked: ticked.includes(item) ? ticked.filter((id) => id !== item) : [...ticked, item],
  }));
}

export function toggleView(): void {
  useReview.setState(({ view }) => ({ view: view === 'source' ? 'changes' : 'source' }));
}
