import { create } from 'zustand';
import type { ListedDecision } from '#shared/contract/decisions';
import { heldOn } from '#shared/decisions/chains';
import type { DecisionStatus, RejectedOption } from '#shared/decisions/decision';
import { fold, holdsWords } from '#shared/fold';

export interface Filter {
  readonly words: string;
  readonly status: DecisionStatus | 'attention' | '';
  readonly project: string;
  /** A day, to see what held on it. */
  readonly on: string;
}

/** What the form starts from. */
export interface Recording {
  readonly replaces?: ListedDecision;
  readonly extent?: 'whole' | 'part';
  /** What had been typed when the form was closed. */
  readonly typed?: { readonly form: Readonly<Record<string, string>>; readonly rejected: readonly RejectedOption[] };
}

export const NO_FILTER: Filter = { words: '', status: '', project: '', on: '' };

export const useDecisions = create<{ readonly filter: Filter; readonly recording: Recording | null }>(() => ({
  filter: NO_FILTER,
  recording: null,
}));

export function setFilter(change: Partial<Filter>): void {
  useDecisions.setState(({ filter }) => ({ filter: { ...filter, ...change } }));
}

export function setRecording(recording: Recording | null): void {
  useDecisions.setState({ recording });
}

export function isDue({ status, reviewBy }: ListedDecision, today: string): boolean {
  return status === 'accepted' && reviewBy !== null && reviewBy.slice(0, 10) <= today;
}

export function applyFilter(
  decisions: readonly ListedDecision[],
  { words, status, project, on }: Filter,
  needsLook: (decision: ListedDecision) => boolean,
): ListedDecision[] {
  const matches = holdsWords(words);
  const textOf = ({ title, choice, why, context, rejected }: ListedDecision) =>
    fold([title, choice, why, context, ...rejected.map(({ option }) => option)].join(' '));
  return decisions.filter(
    (each) =>
      (!status || (status === 'attention' ? needsLook(each) : each.status === status)) &&
      (!project || each.project === project) &&
      (!on || heldOn(on, each)) &&
      (!words || matches(textOf(each))),
  );
}
