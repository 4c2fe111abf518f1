import type { Hit } from '#shared/contract/search';
import { amendersOf } from '#shared/decisions/chains';
import { isDailyNote, skillOf } from '#shared/markdown/file-kinds';
import { splitFrontMatter } from '#shared/markdown/front-matter';
import { attachedTo } from '#core/base/attached';
import { retiredIn } from '#core/model/compost/compost';
import type { Located } from '#core/actions/decisions/decisions';
import { isStanding, ownLines } from '#core/model/records/load';
import { marksOf } from '#core/model/records/marks';
import type { JournalContext } from '#core/model/records/open';
import type { Listed } from '#core/views/timeline/listed';
import { readByFile } from '#core/storage/memory/by-file';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Item } from '#core/model/pending/item';
import { pack, type Searchable, type Section } from './corpus';

export type Details = Pick<Searchable, 'title' | 'text'> &
  Pick<Hit, 'id' | 'file'> &
  Partial<Pick<Hit, 'line' | 'project' | 'at' | 'amendedBy'>>;

/** A file's entries, or any one other thing that can be found. */
export interface Document extends Section, Pick<Hit, 'kind'>, Partial<Pick<Hit, 'status'>> {
  /** Found only on request. */
  readonly retired?: boolean;
  /** Null if the file has changed meanwhile. */
  readonly detailsOf: (index: number) => Details | null;
}

function single({
  kind,
  status,
  retired,
  weight,
  ...details
}: Omit<Document, 'packed' | 'detailsOf'> & Details & Searchable): Document {
  return { kind, status, retired, weight, packed: pack([details]), detailsOf: () => details };
}

/** What the person keeps comes before what merely happened, and what no longer holds comes last. */
const WEIGHTS = { decision: 1.25, run: 0.7, skill: 0.75, journal: 0.8, proposal: 0.9, retired: 0.6 };

const stemOf = (file: string) => file.replace(/\.\w+$/, '');

/** Only the folded words are stored. A file is parsed again for the few entries that are shown. */
export const fileDocuments = attachedTo((snapshot: Snapshot): Document[] => {
  const notes = [...snapshot.files.keys()].filter(isDailyNote);
  const stored = readByFile(snapshot, 'search', [...snapshot.gardenPaths, ...notes], (file) => {
    const { dialect, entries = [] } = snapshot.parse(file) ?? {};
    const isDecisions = (dialect === 'adr' || dialect === 'decision-log') && !skillOf(file) && !isDailyNote(file);
    return isDecisions
      ? ''
      : pack(entries.map(({ text, headings }) => ({ text, around: [stemOf(file), ...headings].join(' ') })));
  });
  return Array.from(stored, ([file, packed]) => {
    const kind = isDailyNote(file) ? 'note' : 'entry';
    const detailsOf = (index: number) => {
      const entry = snapshot.parse(file)?.entries[index];
      return entry ? { id: kind === 'note' ? file : entry.id, file, line: entry.line, text: entry.text } : null;
    };
    return { kind, packed, detailsOf, weight: kind === 'note' ? WEIGHTS.journal : skillOf(file) ? WEIGHTS.skill : 1 };
  });
});

function wordsOf({ title, text, at, choice, why, context, rejected, consequences, evidence }: Located): string {
  // Another tool's record may have sections that no field takes.
  if (!at)
    return splitFrontMatter(text)
      .body.trim()
      .replace(/^#+ .*/, '')
      .trim();
  const options = rejected.map(({ option, reason }) => `Rejected ${[option, reason].filter(Boolean).join(': ')}`);
  return [choice === title ? '' : choice, why, context, ...options, consequences, ...evidence]
    .filter(Boolean)
    .join('\n');
}

export const decisionDocuments = attachedTo((decisions: readonly Located[]): Document[] =>
  decisions.map((decision) => {
    const { id, file, line, title, status, project, date, label, family, remarks } = decision;
    return single({
      kind: 'decision',
      id,
      file,
      line,
      title,
      text: family === 'crystal' ? decision.text : wordsOf(decision),
      around: [project, label, ...remarks].join(' '),
      status,
      project,
      at: date,
      amendedBy: amendersOf(decision),
      weight: status === 'accepted' || status === 'proposed' ? WEIGHTS.decision : WEIGHTS.retired,
      retired: family === 'crystal' && status === 'retired',
    });
  }),
);

/** A journal's decisions are found as decisions. */
export function journalDocuments(loaded: JournalContext): Document[] {
  const { journal } = loaded;
  const marks = new Map(loaded.projects.map(({ slug }) => [slug, marksOf(loaded, slug)]));
  return journal.records.flatMap((record) => {
    const { source, project, at, crystal } = record;
    const kind = crystal.kind === 'checkpoint' ? 'checkpoint' : 'crystal';
    return ownLines(journal, record)
      .filter((line) => line.kind !== 'decision')
      .map(({ kind: said, text, line }) => {
        const retired = !isStanding(record) || marks.get(project)?.({ kind: said, text, at }) === 'retired';
        const weight = retired ? WEIGHTS.retired : WEIGHTS.journal;
        const [status, around] =
          said === 'focus' ? [null, [project, crystal.title, ...crystal.topics].join(' ')] : [said, project];
        return single({ kind, id: source, file: source, line, text, project, at, retired, weight, around, status });
      });
  });
}

export function runDocuments(runs: readonly Listed[]): Document[] {
  return runs.map(({ item: { id, source, title, status, project, agent, at } }) =>
    single({
      kind: 'run',
      id,
      file: source,
      text: title,
      around: [project, agent, status].join(' '),
      status,
      project,
      at,
      weight: WEIGHTS.run,
    }),
  );
}

export function proposalDocuments(proposals: readonly Item[]): Document[] {
  return proposals.map(({ id, title, why, at, claims, changes }) =>
    single({
      kind: 'proposal',
      id,
      file: changes[0]?.file ?? '',
      title,
      text: [...changes.map(({ before, after }) => after ?? before), why === title ? '' : why]
        .filter(Boolean)
        .join('\n'),
      status: 'pending',
      project: claims.project,
      at,
      weight: WEIGHTS.proposal,
    }),
  );
}

export function compostDocuments(snapshot: Snapshot): Document[] {
  return retiredIn(snapshot).map(({ id, file, text = '', why = '', how, event }) =>
    single({
      kind: 'compost',
      id,
      file,
      text,
      around: `${stemOf(file)} ${why}`,
      status: how,
      at: event.at,
      retired: true,
      weight: WEIGHTS.retired,
    }),
  );
}
