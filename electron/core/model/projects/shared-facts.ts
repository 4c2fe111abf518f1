import path from 'node:path';
import { groupBy, unique } from '#shared/collections';
import { headsOf, type LedgerEvent } from '#shared/format/event';
import { type ProjectFacts, projectModes, slugOf } from '#shared/journal/project';
import type { Environment } from '#core/base/environment';
import { textField } from './local-ledger';
import type { NewEvent } from '#core/storage/ledger/append';
import type { Ledger } from '#core/storage/ledger/ledger';
import { readLedger } from '#core/storage/ledger/read';
import { INDEX_VERSION, readSealed, saveSealed } from '#core/base/cache';
import { foldersOfMemory } from '#core/base/machine';
import { readHeadStamp } from './checkout';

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

/**
 * What the ledger says now, so that a project which another machine made local is local here at once. Hooks cannot
 * afford to read the ledger every time, so a copy serves until the memory moves to another commit.
 */
export function readSharedFacts(environment: Environment, folder: string): readonly ProjectFacts[] {
  const folders = foldersOfMemory(environment, folder);
  const file = path.join(folders.state, 'shared-projects.json');
  const [head, copy] = [readHeadStamp(folder), readSealed<{ key: string; facts: ProjectFacts[] }>(file)];
  const key = `${INDEX_VERSION} ${head}`;
  if (head === null || copy?.key === key) return copy?.facts ?? [];
  const facts = sharedFactsOf(readLedger({ environment, folder, folders }).ledger);
  saveSealed(file, { key, facts });
  return facts;
}

export function projectEvent(facts: ProjectFacts, summary: string): NewEvent & { readonly summary: string } {
  return { kind: 'project', subjects: [`project:${slugOf(facts.name)}`], summary, ...facts };
}
