import type { Decision } from '#shared/contract/decisions';
import { GENERAL } from '#shared/journal/project';
import { attachedTo, remembering } from '#shared/remembering';
import { loadDecisions } from '#core/actions/decisions/decisions';
import type { Journal } from '#core/model/records/load';
import type { JournalContext } from '#core/model/records/open';

const partsOf = attachedTo((journal: Journal) =>
  remembering((slug: string | null) => ({
    ...journal,
    key: `${journal.key} ${slug}`,
    records: journal.records.filter(({ project }) => project === slug),
  })),
);
const foundAt = attachedTo(({ context, snapshot, journal }: JournalContext) =>
  remembering((slug: string | null) => loadDecisions(context, snapshot, partsOf(journal)(slug))),
);

/**
 * Every decision record, and the decisions in one project's journal, newest first. Reading those of every project
 * would take most of a command's time.
 */
export function decisionsAt(loaded: JournalContext, slug: string | null): Promise<readonly Decision[]> {
  return foundAt(loaded)(slug);
}

/** It has a file or a log entry of its own, and is not just a line in a checkpoint. */
export function isRecord({ family }: Decision): boolean {
  return family !== 'crystal';
}

/** It is accepted, or an agent's proposal that waits for review. */
export function holds({ status, proposal }: Decision): boolean {
  return status === 'accepted' || proposal !== null;
}

export function belongsTo(slug: string): (decision: Decision) => boolean {
  return ({ project }) => (project ?? GENERAL) === slug;
}

/** Its time or, where only a day, month or year is known, the first noon of that. */
export function timeOf({ at, date }: Decision): string | null {
  const stated = at ?? (date.length > 10 ? date : `${`${date}-01-01`.slice(0, 10)}T12:00:00`);
  return Number.isNaN(Date.parse(stated)) ? null : new Date(stated).toISOString();
}
