import type { Hit } from '#shared/contract/search';
import { amendersOf } from '#shared/decisions/chains';
import { splitFrontMatter } from '#shared/markdown/front-matter';
import { attachedTo } from '#shared/remembering';
import { retiredIn } from '#core/model/compost/retired';
import type { Located } from '#core/actions/decisions/decisions';
import { isStanding, ownLines } from '#core/model/records/load';
import { marksOf } from '#core/model/records/marks';
import type { JournalContext } from '#core/model/records/open';
import type { Listed } from '#core/views/timeline/listed';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Item } from '#core/model/pending/item';
import { pack, type Searchable, type Section } from './corpus';

export type Details = Pick<Searchable, 'title' | 'text'> &
  Pick<Hit, 'id' | 'file'> &
  Partial<Pick<Hit, 'line' | 'project' | 'at' | 'amendedBy'>>;

/** A file's entries, or other things that are ranked and filtered alike. */
export interface Document extends Section, Pick<Hit, 'kind'>, Partial<Pick<Hit, 'status'>> {
  /** Found only on request. */
  readonly retired?: boolean;
  /** Null if the file has changed meanwhile. */
  readonly detailsOf: (index: number) => Details | null;
}

/** One thing that can be found, with all that is shown of it. */
export type Single = Omit<Document, 'packed' | 'detailsOf'> & Details & Searchable;

export function documentOf({ kind, status, retired, weight, ...details }: Single): Document {
  return { kind, status, retired, weight, packed: pack([details]), detailsOf: () => details };
}

/** What the person keeps comes before what merely happened, and what no longer holds comes last. */
export const WEIGHTS = { decision: 1.25, run: 0.7, skill: 0.75, journal: 0.8, proposal: 0.9, retired: 0.6 };

export const stemOf = (file: string) => file.replace(/\.\w+$/, '');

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
    return documentOf({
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
export function journalLines(loaded: JournalContext): Single[] {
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
        return { kind, id: source, file: source, line, text, project, at, retired, weight, around, status };
      });
  });
}

export function runDocuments(runs: readonly Listed[]): Document[] {
  return runs.map(({ item: { id, source, title, status, project, agent, at } }) =>
    documentOf({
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

export function proposalTexts(proposals: readonly Item[]): Single[] {
  return proposals.map(({ id, title, why, at, claims, changes }) => ({
    kind: 'proposal',
    id,
    file: changes[0]?.file ?? '',
    title,
    text: [...changes.map(({ before, after }) => after ?? before), why === title ? '' : why].filter(Boolean).join('\n'),
    status: 'pending',
    project: claims.project,
    at,
    weight: WEIGHTS.proposal,
  }));
}

export function compostTexts(snapshot: Snapshot): Single[] {
  return retiredIn(snapshot).map(({ id, file, text = '', why = '', how, event }) => ({
    kind: 'compost',
    id,
    file,
    text,
    around: `${stemOf(file)} ${why}`,
    status: how,
    at: event.at,
    retired: true,
    weight: WEIGHTS.retired,
  }));
}
