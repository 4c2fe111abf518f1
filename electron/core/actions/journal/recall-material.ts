import type { Decision } from '#shared/contract/decisions';
import { excerpt } from '#shared/journal/excerpt';
import { lineKey } from '#shared/journal/notes';
import { GENERAL, type Project } from '#shared/journal/project';
import { prepareRecall, type Recollection, type Recorded, recordOfNote } from '#shared/recall/recall';
import { notesOf, recordsOf } from '#core/model/records/gather';
import type { JournalContext } from '#core/model/records/open';
import { belongsTo, decisionsAt, holds, isRecord } from './decisions';
import { lastDayOf, loadLineStates, safeAmendersOf } from './line-states';
import { isSafe } from './prepared-resume';

const REASON_LIMIT = 200;

const because = (reason: string) => (reason ? ` Why: ${excerpt(reason, REASON_LIMIT)}` : '');

function recordsOfDecision(decision: Decision): Recorded[] {
  const { title, why, rejected, status } = decision;
  if (status === 'rejected') return [{ text: `Turned down: “${title}”.${because(why)}`, about: title }];
  if (!holds(decision) || decision.proposal !== null) return [];
  const amenders = safeAmendersOf(decision);
  const decided = `“${title}”${amenders ? `, since amended by “${amenders.join('”, “')}”` : ''}`;
  return [
    { text: `Decided: ${decided}.${because(why)}`, about: title },
    ...rejected.map(({ option, reason }) => ({
      text: `Rejected: “${option}”, in favour of ${decided}.${because(reason)}`,
      about: option,
    })),
  ];
}

/** Every dead end, rejected option and decision that stands in a project, however many the resume text leaves out. */
export async function gatherRecollections(loaded: JournalContext, project: Project): Promise<Recollection[]> {
  const [stateOf, decisions] = await Promise.all([
    loadLineStates(loaded, project.slug),
    decisionsAt(loaded, project.slug),
  ]);
  const records = decisions.filter(
    (one) => isRecord(one) && [project.slug, GENERAL].some((slug) => belongsTo(slug)(one)),
  );
  // A line that has a record is told once, as that record.
  const recorded = new Set(records.flatMap(({ remarks }) => remarks.map(lineKey)));
  const notes = notesOf(loaded.journal, recordsOf(loaded.journal, project.slug)).flatMap((note) => {
    const record = recordOfNote(note);
    const stands = record && stateOf(note) === 'standing' && !recorded.has(lineKey(note.text));
    return stands ? [{ ...record, lastDay: lastDayOf(note) }] : [];
  });
  return prepareRecall([...notes, ...records.flatMap(recordsOfDecision)].filter(({ text }) => isSafe(text)));
}
