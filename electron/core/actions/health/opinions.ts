import path from 'node:path';
import type { Opinion } from '#shared/assistant/opinion';
import type { Flag } from '#shared/contract/health';
import { readJson, writeJson } from '#core/base/disk';
import type { Marks } from '#core/model/compost/marks';
import { entriesById } from '#core/storage/memory/find';
import type { Memory } from '#core/storage/memory/open';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { type Finding, finding, placeFrom } from './finding';

/** All that this machine keeps of the assistant's work on a memory. */
export const assistantFolder = ({ folders }: Pick<Memory, 'folders'>) => path.join(folders.data, 'assistant');

const opinionsFile = (memory: Memory) => path.join(assistantFolder(memory), 'opinions.json');

/** They name entries by id, so each lapses when the text of either of its entries changes. */
export function readOpinions(memory: Memory): Opinion[] {
  const stored = readJson<Opinion[]>(opinionsFile(memory));
  return Array.isArray(stored) ? stored : [];
}

export function saveOpinions(memory: Memory, opinions: readonly Opinion[]): void {
  writeJson(opinionsFile(memory), opinions, { mode: 0o600 });
}

const keyOf = (id: string, { kind, other }: Pick<Flag, 'kind' | 'other'>) => `${id} ${kind} ${other}`;

const RELATIONS: Partial<Record<Flag['kind'], string>> = {
  duplicate: 'says the same as',
  contradiction: 'disagrees with',
  overtaken: 'was overtaken by',
};

export interface Weighed {
  readonly findings: readonly Finding[];
  /** The rules' findings that the assistant holds to be wrong, each with its reason. */
  readonly cleared: readonly (readonly [...Finding, why: string])[];
}

/** The rules' findings as the assistant has confirmed, cleared and added to them. What the person has said comes first. */
export function weighOpinions(snapshot: Snapshot, byRule: readonly Finding[], marks: Marks): Weighed {
  const stored = readOpinions(snapshot.memory);
  if (stored.length === 0) return { findings: byRule, cleared: [] };
  const entries = entriesById(snapshot);
  const isOpen = ({ id, other }: Opinion) =>
    entries.has(id) &&
    !marks.kept.has(id) &&
    !marks.confirmedAt.has(id) &&
    (other === null || (entries.has(other) && !marks.keepsBoth(id, other)));
  // Where it says both, the flag stays.
  const inOrder = stored.filter(isOpen).sort((a, b) => Number(a.verdict === 'stale') - Number(b.verdict === 'stale'));
  const opinions = new Map(inOrder.map((opinion) => [keyOf(opinion.id, opinion), opinion]));

  const findings: Finding[] = [];
  const cleared: Weighed['cleared'][number][] = [];
  for (const [id, flag] of byRule) {
    const opinion = opinions.get(keyOf(id, flag));
    if (!opinion) findings.push([id, flag]);
    else if (opinion.verdict === 'fine') cleared.push([id, flag, opinion.why]);
    else findings.push([id, { ...flag, message: `${flag.message} Your assistant agrees.`, assistant: 'confirmed' }]);
  }
  for (const [id, flag] of byRule) opinions.delete(keyOf(id, flag));
  for (const { id, verdict, kind, other, quote, why } of opinions.values()) {
    if (verdict !== 'stale') continue;
    const place = other && placeFrom(entries.get(id)!.file, entries.get(other)!);
    const message = `Your assistant says${place ? ` that it ${RELATIONS[kind]} ${place}` : ''}: ${why}`;
    findings.push(finding(id, kind, 'assistant', { message, quote, other, assistant: 'raised' }));
  }
  return { findings, cleared };
}
