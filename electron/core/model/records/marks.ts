import { createHash } from 'node:crypto';
import { groupBy } from '#shared/collections';
import { headsOf, type LedgerEvent } from '#shared/format/event';
import { type Note, noteKey } from '#shared/journal/notes';
import type { Project } from '#shared/journal/project';
import { appendEvent } from '#core/storage/ledger/append';
import { writeMemory } from '#core/storage/memory/write';
import { textField } from '#core/model/projects/local-ledger';
import { type JournalContext, filedUnder } from './open';
import { journalRootFor } from '#core/model/projects/places';

export type Mark = 'closed' | 'retired' | 'standing';

type Line = Pick<Note, 'kind' | 'text' | 'at'>;

const KIND = 'journal-mark';
const verbs: Record<Mark, string> = { closed: 'Close', retired: 'Retire', standing: 'Bring back' };

/** The ledger holds only this, because the line may come from a file that is not in the repository. */
const hashOf = (line: Line) => createHash('sha256').update(noteKey(line)).digest('hex');

function eventsOf(loaded: JournalContext, slug: string): Map<string | undefined, LedgerEvent[]> {
  const slugFor = filedUnder(loaded);
  const events = [loaded.snapshot.ledger, loaded.local].flatMap((ledger) => ledger.activeEvents(KIND));
  const own = events.filter((event) => slugFor(textField(event, 'project')) === slug);
  return groupBy(own, (event) => textField(event, 'line'));
}

/** Changes with anything that `marksOf` gives. */
export const marksKey = ({ snapshot, local, projects }: JournalContext) =>
  JSON.stringify([projects, ...[snapshot.ledger, local].map((ledger) => ledger.keyOf(({ kind }) => kind === KIND))]);

/** What a person has done to a project's lines. A close covers mentions up to its `through`; a later one reopens the loop. */
export function marksOf(loaded: JournalContext, slug: string): (line: Line) => Mark {
  const events = eventsOf(loaded, slug);
  return (line) => {
    const heads = events.size > 0 ? headsOf(events.get(hashOf(line)) ?? []) : [];
    if (heads.some((event) => textField(event, 'state') === 'retired')) return 'retired';
    const closes = (event: LedgerEvent) =>
      textField(event, 'state') === 'closed' && line.at <= (textField(event, 'through') ?? '');
    return heads.some(closes) ? 'closed' : 'standing';
  };
}

/** `line.at` is when the project last mentioned it. */
export async function markLine(loaded: JournalContext, project: Project, line: Line, state: Mark): Promise<void> {
  const { context } = loaded;
  const hash = hashOf(line);
  const summary = `${verbs[state]} a line in the journal of ${project.name}`;
  const follows = headsOf(eventsOf(loaded, project.slug).get(hash) ?? []).map(({ id }) => id);
  const event = { kind: KIND, summary, follows, project: project.slug, line: hash, state, through: line.at };
  const journalRoot = journalRootFor(context.environment, context.folder(), project);
  if (journalRoot.place === 'machine')
    appendEvent(context.environment, journalRoot.root, { ...event, via: context.via });
  else await writeMemory(context, (draft) => draft.record(event).then(() => ({ summary })));
}
