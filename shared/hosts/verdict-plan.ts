import type { ChangeVerdict, QueueItem, ShownChange } from '../contract/review';
import { isMarkdown, skillOf } from '../markdown/file-kinds';

/** The verdicts given so far on one item's changes, by number. */
export type Marks = Readonly<Record<number, ChangeVerdict | undefined>>;

export interface Plan {
  readonly verdicts: readonly ChangeVerdict[];
  readonly accepted: number;
  /** Changes with no verdict that applying would reject. */
  readonly passedOver: number;
  /** A change with a warning that needs a verdict of its own before anything is applied. */
  readonly waitingOn?: ShownChange;
}

export function isWarned({ warnings }: Pick<QueueItem, 'warnings'>, change: ShownChange): boolean {
  if (change.outdated) return true;
  return warnings.some(({ n, file }) => (n === undefined ? !file || file === change.file : n === change.n));
}

/** The ids of the live entries that accepting a change could supersede. */
export function contradictedBy({ warnings }: Pick<QueueItem, 'warnings'>, change: ShownChange): string[] {
  return warnings.flatMap(({ n, kind, entry }) =>
    n === change.n && kind === 'contradiction' && entry ? entry.id : [],
  );
}

export function canBatch(item: QueueItem): boolean {
  return item.warnings.length === 0 && !item.broken;
}

export function canEdit({ after, masked, kind }: ShownChange): boolean {
  return after !== null && !masked && kind !== 'rename' && kind !== 'opaque' && kind !== 'layout';
}

/** Whether the change brings an entry, which could be accepted into another scope. A skill or a decision stays whole. */
export function canRescope({ file, after, kind, moved }: ShownChange): boolean {
  if (!isMarkdown(file) || skillOf(file) || /(?:^|\/)decisions\//.test(file)) return false;
  return after !== null && !moved && /^(?:item|paragraph|quote|row|code|chunk|file)$/.test(kind);
}

/** The other half of a move, within a file or between two. Unless both get the same verdict, the entry vanishes or doubles. */
export function otherHalf({ changes }: Pick<QueueItem, 'changes'>, change: ShownChange): ShownChange[] {
  if (change.before !== null && change.after !== null) return [];
  return changes.filter(
    ({ file, moved, before, after }) =>
      (file === change.file ? moved && change.moved : true) && before === change.after && after === change.before,
  );
}

/** An acceptance names the current text that was on screen, so it lapses if the entry changes once more. */
export function acceptance({ n, outdated }: ShownChange): ChangeVerdict {
  return { n, accept: true, ...(outdated && { current: outdated.current }) };
}

/** The marks, less the acceptances of changes whose target is no longer what was on screen. */
export function standingMarks({ changes }: Pick<QueueItem, 'changes'>, marks: Marks): Marks {
  const stands = ({ n, outdated }: ShownChange) =>
    !marks[n]?.accept || !outdated || marks[n].current === outdated.current;
  return Object.fromEntries(changes.filter(stands).map(({ n }) => [n, marks[n]]));
}

/**
 * What applying would do. Once the person has accepted any change, only those accepted go in. Until then everything
 * that was not rejected does, so that a good proposal takes one key; but a warning is never passed that way.
 */
export function planOf(item: QueueItem, marks: Marks): Plan {
  const picking = item.changes.some(({ n }) => marks[n]?.accept);
  const open = item.changes.filter(({ n }) => !marks[n]);
  const verdicts = item.changes.map(({ n }) => marks[n] ?? { n, accept: !picking });
  return {
    verdicts,
    accepted: verdicts.filter(({ accept }) => accept).length,
    passedOver: picking ? open.length : 0,
    waitingOn: picking ? undefined : open.find((change) => isWarned(item, change)),
  };
}
