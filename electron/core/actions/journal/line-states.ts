import type { ShownLine } from '#shared/contract/journal';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { dayOf } from '#shared/journal/days';
import { lineKey, type Note } from '#shared/journal/notes';
import { belongsTo, decisionsAt, holds, isRecord } from './decisions';
import { marksOf } from '#core/model/records/marks';
import type { JournalContext } from '#core/model/records/open';

export type LineState = (line: Pick<Note, 'kind' | 'text' | 'at'>) => Exclude<ShownLine['state'], 'risky'>;

/** The last day of a line that sets itself one. Work that is overdue is still to be done, so a task has none. */
export function lastDayOf({ kind, text, at }: Parameters<LineState>[0]): string | undefined {
  const isClaim = kind === 'decision' || kind === 'finding' || kind === 'dead-end' || kind === 'open-loop';
  if (!isClaim || (kind === 'open-loop' && !/\b(?:until|through|expires?)\b/i.test(text))) return undefined;
  return deadlineOf(text, new Date(at))?.day;
}

/** Tells whether a project's lines still stand. */
export async function loadLineStates(loaded: JournalContext, slug: string): Promise<LineState> {
  const markOf = marksOf(loaded, slug);
  const today = dayOf(loaded.context.environment.now());
  const decisions = (await decisionsAt(loaded, slug)).filter(
    (decision) => decision.project === null || belongsTo(slug)(decision),
  );
  const keysOf = (some: typeof decisions) =>
    new Set(some.flatMap(({ title, remarks }) => [title, ...remarks].map(lineKey)));
  const fallen = keysOf(decisions.filter(({ status }) => status !== 'accepted' && status !== 'proposed'));
  const recorded = keysOf(decisions.filter((decision) => holds(decision) && isRecord(decision)));
  return (line) => {
    const mark = markOf(line);
    if (mark !== 'standing') return mark;
    if (line.kind === 'decision' && fallen.has(lineKey(line.text)) && !recorded.has(lineKey(line.text)))
      return 'superseded';
    return (lastDayOf(line) ?? today) < today ? 'expired' : 'standing';
  };
}
