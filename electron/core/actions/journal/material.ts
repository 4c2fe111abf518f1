import { groupBy } from '#shared/collections';
import type { Decision } from '#shared/contract/decisions';
import { excerpt } from '#shared/journal/excerpt';
import { lineKey, type Note } from '#shared/journal/notes';
import { GENERAL, type Project } from '#shared/journal/project';
import type { ResumeMaterial } from '#shared/journal/resume';
import { belongsTo, decisionsAt, holds, isRecord } from './decisions';
import { notesOf, recordsOf } from '#core/model/records/gather';
import type { JournalContext } from '#core/model/records/open';
import { isSafe } from './prepared-resume';
import { runbookLines } from './runbook';
import { lastDayOf, loadAmenders, loadLineStates, safeAmendersOf } from './line-states';

/** For each branch, more than a resume text can hold. Open loops are all kept, because old ones are counted. */
const kept: Partial<Record<Note['kind'], number>> = {
  focus: 1,
  decision: 60,
  'dead-end': 60,
  'open-loop': Infinity,
  'next-action': 20,
};
const KEPT_DECISIONS = 60;
const KEPT_GENERAL_DECISIONS = 8;
const KEPT_REJECTED = 8;
const KEPT_RUNBOOK = 200;

function firstOf<Item>(items: readonly Item[], count: number, passes: (item: Item) => boolean): Item[] {
  const found: Item[] = [];
  for (const item of items) if (found.length < count && passes(item)) found.push(item);
  return found;
}

const withStop = (text: string) => text.replace(/(?<![.!?…。！？])$/, '.');

function sentenceOf({ title, why, rejected }: Decision): string {
  const others = rejected
    .map(({ option, reason }) => (reason && isSafe(reason) ? `${option} (${excerpt(reason, 100)})` : option))
    .join('; ');
  return [withStop(title), why && `Why: ${withStop(excerpt(why, 200))}`, others && `Rejected: ${others}.`]
    .filter(Boolean)
    .join(' ');
}

export async function gatherMaterial(loaded: JournalContext, project: Project): Promise<ResumeMaterial> {
  const [stateOf, amendersOf, settled, runbook] = await Promise.all([
    loadLineStates(loaded, project.slug),
    loadAmenders(loaded, project.slug),
    decisionsAt(loaded, project.slug),
    runbookLines(loaded, project),
  ]);
  const all = notesOf(loaded.journal, recordsOf(loaded.journal, project.slug));
  const usable = (note: Note) => stateOf(note) === 'standing' && isSafe(note.text);
  // With the latest plan retired there is no next action: an older one would be further out of date.
  const plans = new Set(
    [
      ...groupBy(
        all.filter(({ kind }) => kind === 'next-action'),
        ({ branch }) => branch,
      ).values(),
    ].map(([latest]) => latest!.source),
  );
  const groups = groupBy(
    all.filter(({ kind, source }) => kind !== 'next-action' || plans.has(source)),
    ({ kind, branch, mechanical }) => `${kind} ${mechanical} ${branch}`,
  );
  const chosen = new Set([...groups.values()].flatMap((group) => firstOf(group, kept[group[0]!.kind] ?? 0, usable)));
  const records = settled.filter((decision) => holds(decision) && isRecord(decision));
  // A line that has a record is told once, as that record.
  const recorded = new Set(records.filter(belongsTo(project.slug)).flatMap(({ remarks }) => remarks.map(lineKey)));
  const notes = all.filter(
    (note) => chosen.has(note) && !(note.kind === 'decision' && recorded.has(lineKey(note.text))),
  );
  const turnedDown = settled.filter((decision) => decision.status === 'rejected' && belongsTo(project.slug)(decision));
  const decisionsAmong = (some: readonly Decision[], count: number) =>
    firstOf(some, count, ({ title, why, rejected }) =>
      [title, why, ...rejected.map(({ option }) => option)].every(isSafe),
    ).map((decision) => ({
      title: decision.title,
      text: sentenceOf(decision),
      pending: decision.proposal !== null,
      amendedBy: safeAmendersOf(decision),
      general: !belongsTo(project.slug)(decision),
    }));
  return {
    notes,
    runbook: firstOf(runbook, KEPT_RUNBOOK, ({ text, heading = '' }) => isSafe(text) && isSafe(heading)),
    decisions: [
      ...decisionsAmong(records.filter(belongsTo(project.slug)), KEPT_DECISIONS),
      ...decisionsAmong(project.slug === GENERAL ? [] : records.filter(belongsTo(GENERAL)), KEPT_GENERAL_DECISIONS),
    ],
    rejected: firstOf(
      turnedDown.map(({ title }) => title),
      KEPT_REJECTED,
      isSafe,
    ),
    amendments: notes.flatMap((note) => {
      const titles = amendersOf(note);
      return titles ? [[lineKey(note.text), titles] as const] : [];
    }),
    lastDays: [...runbook, ...notes.map((note) => ({ text: note.text, lastDay: lastDayOf(note) }))].flatMap(
      ({ text, lastDay }) => (lastDay ? [[text, lastDay] as const] : []),
    ),
  };
}
