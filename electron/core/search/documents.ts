import type { Hit } from '#shared/contract/search';
import { isDailyNote, skillOf } from '#shared/markdown/file-kinds';
import { retiredIn } from '../curate/compost';
import type { Located } from '../decisions/decisions';
import { isStanding, type Journal, ownLines } from '../journal/load';
import { readByFile } from '../memory/by-file';
import { attachedTo } from '../memory/open';
import type { Snapshot } from '../memory/snapshot';
import type { Item } from '../review/item';
import type { Searchable } from './corpus';

export interface Document
  extends Searchable, Pick<Hit, 'kind' | 'file'>, Partial<Pick<Hit, 'id' | 'line' | 'status' | 'project' | 'at'>> {
  /** Found only on request. */
  readonly retired?: boolean;
}

/** What the person keeps comes before what merely happened, and what no longer holds comes last. */
const WEIGHTS = { decision: 1.25, pastDecision: 0.8, skill: 0.75, journal: 0.8, proposal: 0.9, retired: 0.6 };

const stemOf = (file: string) => file.replace(/\.\w+$/, '');

/** Entries are stored without their ids, which are looked up for the few that are shown. */
export const fileDocuments = attachedTo((snapshot: Snapshot): Document[] => {
  const notes = [...snapshot.files.keys()].filter(isDailyNote);
  const stored = readByFile(snapshot, 'search-1', [...snapshot.gardenPaths, ...notes], (path) => {
    const parsed = snapshot.parse(path);
    const isDecisions = ['adr', 'decision-log'].includes(parsed?.dialect ?? '') && !skillOf(path) && !isDailyNote(path);
    return (isDecisions ? [] : (parsed?.entries ?? [])).map(
      ({ text, line, headings }) => [text, line, headings.join(' ')] as const,
    );
  });
  const documents: Document[] = [];
  for (const [file, entries] of stored) {
    const kind = isDailyNote(file) ? 'note' : 'entry';
    const weight = kind === 'note' ? WEIGHTS.journal : skillOf(file) ? WEIGHTS.skill : 1;
    const id = kind === 'note' ? file : undefined;
    const stem = stemOf(file);
    for (const [text, line, headings] of entries)
      documents.push({ kind, id, file, line, text, weight, around: `${stem} ${headings}` });
  }
  return documents;
});

export function decisionDocuments(decisions: readonly Located[]): Document[] {
  return decisions.map(({ id, file, line, title, status, project, date, label, family, ...parts }) => {
    const rejected = parts.rejected.map(
      ({ option, reason }) => `Rejected ${[option, reason].filter(Boolean).join(': ')}`,
    );
    const choice = parts.choice === title ? '' : parts.choice;
    const sorted = [choice, parts.why, parts.context, ...rejected, parts.consequences, ...parts.evidence];
    // Another tool's record may have sections that no field takes.
    const text = parts.at
      ? sorted.filter(Boolean).join('\n')
      : parts.text
          .replace(/^---\n[^]*?\n---\n/, '')
          .replace(/^\s*#+ .*/, '')
          .trim();
    const holds = status === 'accepted' || status === 'proposed';
    const weight = holds ? WEIGHTS.decision : WEIGHTS.pastDecision;
    const retired = family === 'crystal' && status === 'retired';
    return {
      kind: 'decision',
      id,
      file,
      line,
      title,
      text,
      status,
      project,
      at: date,
      weight,
      retired,
      around: `${project ?? ''} ${label ?? ''}`,
    };
  });
}

/** A journal's decisions are found as decisions. */
export function journalDocuments(journal: Journal): Document[] {
  return journal.records.flatMap((record) => {
    const { source, project, at, crystal } = record;
    const kind = crystal.kind === 'checkpoint' ? 'checkpoint' : 'crystal';
    const retired = !isStanding(record);
    const weight = retired ? WEIGHTS.retired : WEIGHTS.journal;
    return ownLines(journal, record)
      .filter((line) => line.kind !== 'decision')
      .map(({ kind: said, text, line }) => {
        const isFocus = said === 'focus';
        const around = isFocus ? `${project} ${crystal.title} ${crystal.topics.join(' ')}` : project;
        return {
          kind,
          id: source,
          file: source,
          line,
          text,
          project,
          at,
          retired,
          weight,
          around,
          status: isFocus ? null : said,
        };
      });
  });
}

export function proposalDocuments(proposals: readonly Item[]): Document[] {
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

export function compostDocuments(snapshot: Snapshot): Document[] {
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
