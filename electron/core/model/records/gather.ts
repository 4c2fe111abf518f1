import { CoppiceError } from '#shared/errors';
import { type LineKind, lineKinds, textsOf } from '#shared/journal/crystal';
import { foldNotes, lineKey, type Mention, type Note } from '#shared/journal/notes';
import { isPrivate, type Project } from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { isStanding, type Journal, loadJournal, type JournalRecord, ownLines } from './load';
import type { RecordDraft } from './write-record';

/** A crystal must stay small enough to be written. What it cannot carry still stands in its checkpoint. */
const CARRIED_CHARACTERS = 300_000;
const CARRIED_CHECKPOINTS = 1000;

/** What some records still say, newest first. */
export function notesOf(journal: Journal, newestFirst: readonly JournalRecord[]): Note[] {
  const mentions = newestFirst.map((record): Mention => ({
    ...record,
    lines: isStanding(record) ? ownLines(journal, record) : [],
  }));
  return foldNotes([], mentions.reverse());
}

export function recordsOf(journal: Journal, slug: string): JournalRecord[] {
  return journal.records.filter((record) => record.project === slug);
}

/** A checkpoint that another machine sent late is older than the last crystal and in no trail, and is still owed one. */
function ungathered(records: readonly JournalRecord[]): JournalRecord[] {
  const crystals = records.filter(({ crystal }) => crystal.kind === 'session');
  const gathered = new Set(crystals.flatMap(({ crystal }) => crystal.trail));
  return records.filter(
    ({ crystal, at }) =>
      crystal.kind === 'checkpoint' &&
      !gathered.has(crystal.path) &&
      (crystal.machine !== null || at > (crystals[0]?.at ?? '')),
  );
}

/** Adds to a crystal's draft what the checkpoints since the last one say, less closed loops and what `stands` refuses. */
export function gatherCheckpoints(
  environment: Environment,
  folder: string,
  project: Project,
  draft: Partial<RecordDraft>,
  stands: (note: Note) => boolean = () => true,
): RecordDraft {
  const journal = loadJournal(environment, folder);
  const records = recordsOf(journal, project.slug);
  // What a local project brought into a merge stays on this machine.
  const trail = ungathered(records)
    .filter((record) => isStanding(record) && (isPrivate(project) || record.place !== 'machine'))
    .slice(0, CARRIED_CHECKPOINTS);
  const last = trail.find(({ crystal }) => crystal.origin === 'manual') ?? trail[0];
  if (draft.focus === undefined && !last) {
    throw new CoppiceError(
      'no-change',
      `${project.name} has no checkpoint since its last crystal.`,
      'Give a body to write one anyway.',
    );
  }
  const closed = new Set(draft.closes?.map(lineKey));
  let room = CARRIED_CHARACTERS;
  const fits = ({ text }: Note) => text.length <= room && (room -= text.length) >= 0;
  const notes = notesOf(journal, trail)
    .filter(
      (note) => note.kind !== 'focus' && stands(note) && !(note.kind === 'open-loop' && closed.has(lineKey(note.text))),
    )
    .filter(fits);
  const linesOf = (kind: Exclude<LineKind, 'focus'>) => {
    const own = draft.lines?.[kind] ?? [];
    const earlier = notes.filter((note) => note.kind === kind);
    // Only the latest plan is a plan.
    const kept =
      kind === 'next-action'
        ? earlier.filter(({ source }) => own.length === 0 && source === earlier[0]!.source)
        : earlier;
    return [...new Map([...own, ...kept.map(({ text }) => text)].map((text) => [lineKey(text), text])).values()];
  };
  return {
    ...draft,
    focus: draft.focus ?? textsOf(last!.crystal, 'focus')[0]?.slice(0, CARRIED_CHARACTERS) ?? last!.crystal.title,
    trail: trail.map(({ crystal }) => crystal),
    lines: Object.fromEntries(lineKinds.filter((kind) => kind !== 'focus').map((kind) => [kind, linesOf(kind)])),
  };
}
