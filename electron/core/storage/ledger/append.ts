import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { LedgerEvent } from '#shared/format/event';
import { LEDGER } from '#shared/format/paths';
import { createExclusively } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { loadMachine } from '#core/base/machine';

/** Sorts by time, and is unique across machines. */
export function uniqueName(at: Date): string {
  return `${at.toISOString().replace(/[-:.]/g, '')}-${randomBytes(6).toString('hex')}`;
}

export type NewEvent = Omit<LedgerEvent, 'id' | 'at' | 'machine'> & Readonly<Record<string, unknown>>;

export function stampEvent(environment: Environment, fields: NewEvent, at = environment.now()): LedgerEvent {
  return { id: uniqueName(at), at: at.toISOString(), machine: loadMachine(environment), ...fields };
}

export function eventPath({ id, at }: Pick<LedgerEvent, 'id' | 'at'>): string {
  return `${LEDGER}/${at.slice(0, 7)}/${id}.json`;
}

export function serialise(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

/**
 * Adds an event that changes no file, with no lock and no commit; the next sync commits it. `folder` is the memory,
 * or the folder of a local journal.
 */
export function appendEvent(environment: Environment, folder: string, fields: NewEvent): LedgerEvent {
  const event = stampEvent(environment, fields);
  createExclusively(path.join(folder, eventPath(event)), serialise(event));
  return event;
}
