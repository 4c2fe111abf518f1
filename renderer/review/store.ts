import { create } from 'zustand';
import type { ChangeVerdict, QueueItem } from '#shared/contract/review';
import { canEdit, type Marks } from '#shared/hosts/verdict-plan';
import { call } from '../client/client';
import { toastFailure } from '../ui/toast';

interface ReviewState {
  /** By item id. An id hashes what the item shows, so marks never carry over to text that changed. */
  readonly marks: Readonly<Record<string, Marks | undefined>>;
  /** The items ticked for one verdict. */
  readonly ticked: readonly string[];
  readonly view: 'changes' | 'source';
}

export const useReview = create<ReviewState>(() => ({ marks: {}, ticked: [], view: 'changes' }));

export const holdsTypedWords = (marks: Marks = {}) =>
  Object.values(marks).some((verdict) => verdict?.text !== undefined || verdict?.why !== undefined);

const subjectOf = (item: string) => ({ kind: 'verdicts', name: item }) as const;

/** One at a time, so that a late save cannot bring back a draft that was dropped. */
let kept: Promise<unknown> = Promise.resolve();

/** Marks with typed words in them are also kept as a draft, which outlives the window. */
export function setMarks(item: string, next: Marks | undefined): void {
  const { marks } = useReview.getState();
  useReview.setState({ marks: { ...marks, [item]: next ?? {} } });
  if (!holdsTypedWords(marks[item]) && !holdsTypedWords(next)) return;
  const draft = holdsTypedWords(next) ? { base: '', text: JSON.stringify(next) } : null;
  kept = kept.then(() => call('files.keepDraft', { subject: subjectOf(item), draft })).catch(toastFailure);
}

/** Brings back the marks that an earlier window left on an item, unless this one has given its own. */
export async function recallMarks(item: string): Promise<void> {
  const draft = await call('files.draft', { subject: subjectOf(item) });
  if (draft) useReview.setState(({ marks }) => ({ marks: { [item]: JSON.parse(draft.text) as Marks, ...marks } }));
}

export function mark(item: string, ...verdicts: ChangeVerdict[]): void {
  const added = Object.fromEntries(verdicts.map((verdict) => [verdict.n, verdict]));
  setMarks(item, { ...useReview.getState().marks[item], ...added });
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

export const clearMarks = (item: string) => setMarks(item, undefined);

/** Lets go of what was held for items that now have their verdict. */
export function forgetItems(items: readonly string[]): void {
  for (const item of items) clearMarks(item);
  useReview.setState(({ ticked }) => ({ ticked: ticked.filter((id) => !items.includes(id)) }));
}

export function toggleTick(item: string): void {
  useReview.setState(({ ticked }) => ({
    ticked: ticked.includes(item) ? ticked.filter((id) => id !== item) : [...ticked, item],
  }));
}

export function toggleView(): void {
  useReview.setState(({ view }) => ({ view: view === 'source' ? 'changes' : 'source' }));
}
