import fs from 'node:fs';
import path from 'node:path';
import { type LedgerEvent, parseEvent } from '#shared/format/event';
import { listFolder, readJson } from '../disk';
import { saveCache } from '../memory/cache';
import { attachedTo, type Memory } from '../memory/open';
import type { Problem } from '../memory/scan';
import { LEDGER } from './append';
import { type Ledger, ledgerOf } from './ledger';

interface Month {
  /** The folder's time of change when it was listed, or 0 if that was too recent to trust. */
  readonly stamp: number;
  readonly events: readonly LedgerEvent[];
  readonly damaged: readonly string[];
}

export interface ReadLedger {
  readonly ledger: Ledger;
  readonly problems: readonly Problem[];
}

const stateOf = attachedTo((_memory: Memory) => ({
  months: new Map<string, Month>(),
  last: null as ReadLedger | null,
}));

function readEvent(folder: string, file: string): LedgerEvent | null {
  try {
    const absolute = path.join(folder, file);
    return fs.lstatSync(absolute).isFile() ? parseEvent(file, fs.readFileSync(absolute, 'utf8')) : null;
  } catch {
    return null;
  }
}

/** Events are written once, so a name that has been read need not be read again. */
function readMonth(memory: Memory, name: string, held: Month | undefined): Month {
  const folder = `${LEDGER}/${name}`;
  const cacheFile = path.join(memory.folders.cache, 'ledger-1', `${name}.json`);
  const stored = held ?? readJson<Month>(cacheFile);
  const known = Array.isArray(stored?.events) && Array.isArray(stored.damaged) ? stored : undefined;
  const changedMs = fs.statSync(path.join(memory.folder, folder), { throwIfNoEntry: false })?.ctimeMs ?? 0;
  if (known?.stamp === changedMs && !known.damaged.length) return known;

  const byId = new Map(known?.events.map((event) => [`${event.id}.json`, event]));
  const events: LedgerEvent[] = [];
  const damaged: string[] = [];
  for (const file of listFolder(path.join(memory.folder, folder)).filter((own) => own.endsWith('.json'))) {
    const event = byId.get(file) ?? readEvent(memory.folder, `${folder}/${file}`);
    if (event) events.push(event);
    else damaged.push(`${folder}/${file}`);
  }
  const isSame =
    known?.events.length === events.length &&
    events.every((event, index) => event === known.events[index]) &&
    known.damaged.join() === damaged.join();
  const month = {
    stamp: Date.now() - changedMs > 2000 ? changedMs : 0,
    events: isSame ? known.events : events,
    damaged,
  };
  if (month.stamp && month.stamp !== known?.stamp) saveCache(cacheFile, month);
  return month;
}

/** The ledger as it is on disk, committed or not. The same object comes back for as long as it is unchanged. */
export function readLedger(memory: Memory): ReadLedger {
  const state = stateOf(memory);
  const names = listFolder(path.join(memory.folder, LEDGER)).filter((name) => /^\d{4}-\d\d$/.test(name));
  const months = new Map(names.map((name) => [name, readMonth(memory, name, state.months.get(name))]));
  const isSame =
    months.size === state.months.size &&
    [...months].every(([name, { events }]) => events === state.months.get(name)?.events);
  state.months = months;
  if (isSame && state.last) return state.last;
  const all = [...months.values()];
  const problems = all.flatMap(({ damaged }) =>
    damaged.map((file) => ({
      file,
      message: `The ledger event ${file} is damaged, and is passed over. Restore it with git.`,
    })),
  );
  return (state.last = { ledger: ledgerOf(all.flatMap(({ events }) => events)), problems });
}
