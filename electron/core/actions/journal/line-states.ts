import { groupBy } from '#shared/collections';
import type { Decision } from '#shared/contract/decisions';
import type { ShownLine } from '#shared/contract/journal';
import { amendersOf } from '#shared/decisions/chains';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { dayOf } from '#shared/journal/days';
import { lineKey, type Note } from '#shared/journal/notes';
import { belongsTo, decisionsAt, holds, isRecord } from './decisions';
import { isSafe } from './prepared-resume';
import { marksOf } from '#core/model/records/marks';
import type { JournalContext } from '#core/model/records/open';

export type LineState = (line: Pick<Note, 'kind' | 'text' | 'at'>) => Exclude<ShownLine['state'], 'risky'>;

/** The last day of a line that sets itself one. Work that is overdue is still to be done, so a task has none. */
export function lastDayOf({ kind, text, at }: Parameters<LineState>[0]): string | undefined {
  const isClaim = kind === 'decision' || kind === 'finding' || kind === 'dead-end' || kind === 'open-loop';
  if (!isClaim || (kind === 'open-loop' && !/\b(?:until|through|expires?)\b/i.test(text))) return undefined;
  return deadlineOf(text, new Date(at))?.day;
}

/** The decisions that bear on a project, by the key of each line that states one. */
async function loadStated(
  loaded: JournalContext,
  slug: string,
): Promise<(line: Pick<Note, 'kind' | 'text'>) => Decision[]> {
  const pairs = (await decisionsAt(loaded, slug))
    .filter((decision) => decision.project === null || belongsTo(slug)(decision))
    .flatMap((decision) => [decision.title, ...decision.remarks].map((text) => ({ key: lineKey(text), decision })));
  const byKey = groupBy(pairs, ({ key }) => key);
  return ({ kind, text }) =>
    (kind === 'decision' ? (byKey.get(lineKey(text)) ?? []) : []).map(({ decision }) => decision);
}

/** Tells whether a project's lines still stand. */
export async function loadLineStates(loaded: JournalContext, slug: string): Promise<LineState> {
  const markOf = marksOf(loaded, slug);
  const today = dayOf(loaded.context.environment.now());
  const statedBy = await loadStated(loaded, slug);
  return (line) => {
    const mark = markOf(line);
    if (mark !== 'standing') return mark;
    const stated = statedBy(line);
    const fallen = stated.find(({ status }) => status !== 'accepted' && status !== 'proposed');
    if (fallen && !stated.some((decision) => holds(decision) && isRecord(decision)))
      return fallen.status === 'rejected' ? 'rejected' : 'superseded';
    return (lastDayOf(line) ?? today) < today ? 'expired' : 'standing';
  };
}

/** As `amendersOf`, for text that an agent will read. */
export function safeAmendersOf(decision: Decision): string[] | undefined {
  return amendersOf(decision)?.map((title) => (isSafe(title) ? title : 'a later decision'));
}

/** Tells what has replaced part of the decision that a line states. */
export async function loadAmenders(loaded: JournalContext, slug: string) {
  const statedBy = await loadStated(loaded, slug);
  return (line: Pick<Note, 'kind' | 'text'>) => statedBy(line).map(safeAmendersOf).find(Boolean);
}
