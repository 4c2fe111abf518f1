import type { Ledger } from '#core/storage/ledger/ledger';
import { readLedger } from '#core/storage/ledger/read';
import type { Memory } from '#core/storage/memory/open';
import { localRoot } from './places';

/** The events of local projects, which lie outside the repository in a ledger of the same shape. */
export function localLedger({ environment, folder, folders }: Memory): Ledger {
  return readLedger({ environment, folder: localRoot(environment, folder), folders, indexName: 'local-ledger' }).ledger;
}

/** An event's own fields come from whoever can push, so each is checked where it is read. */
export function textField(holder: unknown, name: string): string | undefined {
  const value = (holder as Record<string, unknown> | null | undefined)?.[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}
