import type { ShownLine } from '#shared/contract/journal';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { type CrystalLine, targetsOf } from '#shared/journal/crystal';
import { lineKey, noteKey } from '#shared/journal/notes';
import { promotionsOf } from './candidates';
import { notesOf, recordsOf } from '#core/model/records/gather';
import type { JournalRecord } from '#core/model/records/load';
import { type JournalContext, requireProject } from '#core/model/records/open';
import { isSafe } from './prepared-resume';
import { loadAmenders, loadLineStates } from './line-states';

type LineFormatter = (record: JournalRecord, line: CrystalLine) => ShownLine;

/** Says of a project's lines what has become of them. */
export async function loadLineFormatter(loaded: JournalContext, project: string): Promise<LineFormatter> {
  const stateOf = await loadLineStates(loaded, project);
  const amendersOf = await loadAmenders(loaded, project);
  const promotionOf = promotionsOf(loaded, requireProject(loaded, project));
  const records = recordsOf(loaded.journal, project);
  const notes = new Map(notesOf(loaded.journal, records).map((note) => [noteKey(note), note]));
  const closed = new Set(records.flatMap(({ crystal }) => targetsOf(crystal, 'closes').map(lineKey)));
  return ({ source, at }, line) => {
    const note = notes.get(noteKey(line));
    const judged = stateOf(note ?? { ...line, at });
    const closedByRecord = line.kind === 'open-loop' && !note && closed.has(lineKey(line.text));
    return {
      ...line,
      text: maskSecretShapes(line.text),
      project,
      source,
      state: closedByRecord ? 'closed' : judged === 'standing' && !isSafe(line.text) ? 'risky' : judged,
      reversible: !closedByRecord && (judged === 'closed' || judged === 'retired'),
      promotion: promotionOf(line),
      amendedBy: amendersOf(line),
    };
  };
}

const SHOWN_LINES = 1000;

/** The lines that resume can draw on, each in the record that last mentioned it. */
export async function standingLines(
  loaded: JournalContext,
  project: string,
): Promise<(ShownLine & { readonly at: string })[]> {
  const show = await loadLineFormatter(loaded, project);
  const records = recordsOf(loaded.journal, project);
  const bySource = new Map(records.map((record) => [record.source, record]));
  const notes = notesOf(loaded.journal, records);
  const plan = notes.find(({ kind }) => kind === 'next-action')?.source;
  return notes
    .filter(
      ({ kind, source }) =>
        ['decision', 'dead-end', 'finding', 'open-loop'].includes(kind) || (kind === 'next-action' && source === plan),
    )
    .slice(0, SHOWN_LINES)
    .map(({ source, kind, text, at }) => {
      const record = bySource.get(source)!;
      return {
        ...show(
          record,
          record.crystal.lines.find((line) => line.kind === kind && line.text === text)!,
        ),
        at,
      };
    })
    .filter(({ state }) => state === 'standing' || state === 'risky');
}
