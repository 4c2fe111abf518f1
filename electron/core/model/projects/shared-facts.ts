import { groupBy, unique } from '#shared/collections';
import { CoppiceError } from '#shared/contract/errors';
import { headsOf, type LedgerEvent } from '#shared/format/event';
import { type ProjectFacts, projectModes, slugOf } from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { openRepository } from '#core/storage/git/repository';
import { textField } from './local-ledger';
import type { NewEvent } from '#core/storage/ledger/append';
import type { Ledger } from '#core/storage/ledger/ledger';
import { readLedger } from '#core/storage/ledger/read';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { keepSharedFacts } from './registry';

type ProjectEvent = LedgerEvent & Partial<Record<keyof ProjectFacts, unknown>>;

/** Each event states all that is known of its project. Concurrent ones pool their remotes and take the more private mode. */
export function sharedFactsOf(ledger: Ledger): ProjectFacts[] {
  const bySlug = groupBy<ProjectEvent, string>(ledger.activeEvents('project'), (event) =>
    slugOf(textField(event, 'name') ?? ''),
  );
  bySlug.delete('');
  return [...bySlug.values()].map((events) => {
    const heads = headsOf(events);
    const last = heads.at(-1) ?? events.at(-1)!;
    return {
      name: textField(last, 'name')!.slice(0, 200),
      remotes: unique(heads.flatMap(({ remotes }) => remotes)).filter((remote) => typeof remote === 'string'),
      mode: projectModes.findLast((mode) => heads.some((head) => head.mode === mode)),
      archived: last.archived === true,
      mergedInto: textField(last, 'mergedInto') ?? null,
    };
  });
}

/** Brings this machine's copy up to date, so that a project which another machine made local is local here at once. */
export function learnSharedFacts({ memory, head, ledger }: Pick<Snapshot, 'memory' | 'head' | 'ledger'>): void {
  keepSharedFacts(memory.environment, memory.folder, { head, facts: sharedFactsOf(ledger) });
}

/** For a writer of records, which carries on where the repository cannot be read. */
export function learnSharedFactsAt(environment: Environment, folder: string): void {
  try {
    const memory = openRepository(environment, folder);
    learnSharedFacts({ memory, head: memory.head().commit, ledger: readLedger(memory).ledger });
  } catch (error) {
    if (!(error instanceof CoppiceError)) throw error;
  }
}

export function projectEvent(facts: ProjectFacts, summary: string): NewEvent & { readonly summary: string } {
  return { kind: 'project', subjects: [`project:${slugOf(facts.name)}`], summary, ...facts };
}
