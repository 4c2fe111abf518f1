import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Problem } from '#shared/contract/memory';
import { type LedgerEvent, parseEvent } from '#shared/format/event';
import { LEDGER } from '#shared/format/paths';
import { keepingLast, once } from '#shared/remembering';
import { MAX_FILE_BYTES } from '#core/base/decode';
import { listFolder } from '#core/base/disk';
import { type IndexPlace, isSettled, storedIndex } from '#core/base/cache';
import type { Folders } from '#core/base/environment';
import { readBackup } from '#core/storage/git/backups';
import {
  type EventPartition,
  extendPartitions,
  isSamePartition,
  type Ledger,
  ledgerOn,
  type PartitionLabel,
  partitionEvents,
} from './ledger';

/** A folder that has a ledger: the memory, or the journal of local projects. */
interface LedgerPlace extends IndexPlace {
  readonly folder: string;
  readonly folders: Folders;
  /** Tells its indexes from those of the memory's own ledger. */
  readonly indexName?: string;
}

interface Month<Partitioned = EventPartition> {
  /** The folder's time of change when it was listed, or 0 if that was too recent to trust. */
  readonly stamp: number;
  /** Hashes the names of its events. They are written once, so that stands for their content. */
  readonly key: string;
  /** The last of those names. */
  readonly last: string;
  readonly partitions: readonly Partitioned[];
  readonly damaged: readonly string[];
}

export interface ReadLedger {
  readonly ledger: Ledger;
  /** Changes with any event, so it can key a stored cache. */
  readonly key: string;
  readonly problems: readonly Problem[];
}

const monthsIndex = (place: LedgerPlace) =>
  storedIndex<[string, Month<PartitionLabel>][]>(place, place.indexName ?? 'ledger');
const partitionIndex = (place: LedgerPlace, month: string, number: number) =>
  storedIndex<{ key: string; events: readonly LedgerEvent[] }>(
    place,
    `${place.indexName ?? 'ledger'}-${month}-${number}`,
  );
const keyOf = (names: readonly string[]) => createHash('sha1').update(names.join()).digest('hex');

function readEvent(memory: LedgerPlace, file: string): LedgerEvent | null {
  try {
    const absolute = `${memory.folder}/${file}`;
    const stats = fs.lstatSync(absolute);
    const event =
      stats.isFile() && stats.size <= MAX_FILE_BYTES ? parseEvent(file, fs.readFileSync(absolute, 'utf8')) : null;
    const whole = event?.whole && readBackup(memory, event.whole);
    return (whole && parseEvent(file, whole.toString())) || event;
  } catch {
    return null;
  }
}

function listMonth(memory: LedgerPlace, name: string, stamp: number, known?: Month): Month {
  const folder = `${LEDGER}/${name}`;
  const names = listFolder(path.join(memory.folder, folder)).filter((own) => own.endsWith('.json'));
  if (known?.key === keyOf(names) && !known.damaged.length) return known.stamp === stamp ? known : { ...known, stamp };
  const last = names.at(-1) ?? '';
  // New events nearly always sort last, and then the month's others need not be read.
  if (known && !known.damaged.length && known.key === keyOf(names.filter((own) => own <= known.last))) {
    const added = names.filter((own) => own > known.last).map((file) => readEvent(memory, `${folder}/${file}`));
    if (added.every((event) => event !== null))
      return { stamp, damaged: [], key: keyOf(names), last, partitions: extendPartitions(known.partitions, added) };
  }
  const byName = new Map(
    known?.partitions.flatMap((partition) => partition.open()).map((event) => [`${event.id}.json`, event]),
  );
  const read = names.map((file) => byName.get(file) ?? readEvent(memory, `${folder}/${file}`));
  const damaged = names.flatMap((file, index) => (read[index] ? [] : `${folder}/${file}`));
  return {
    stamp,
    damaged,
    key: keyOf(names.filter((_, index) => read[index])),
    last,
    partitions: partitionEvents(read.filter((event) => event !== null)),
  };
}

/** A partition that is opened from its own file, or else from the ledger itself. */
function storedPartition(
  memory: LedgerPlace,
  name: string,
  last: string,
  label: PartitionLabel,
  index: number,
): EventPartition {
  const open = once(() => {
    const own = partitionIndex(memory, name, index);
    const kept = own.get();
    if (kept?.key === label.key) return kept.events;
    const all =
      listMonth(memory, name, 0)
        .partitions.find((partition) => isSamePartition(partition, label))
        ?.open() ?? [];
    // Those that have come since are added by `extendPartitions`.
    const events = all.filter(({ id }) => `${id}.json` <= last);
    if (events.length === label.size) own.put({ key: label.key, events });
    return events;
  });
  return { ...label, open };
}

/** The months as an earlier process left them. */
function storedMonths(memory: LedgerPlace): Map<string, Month> {
  return new Map(
    (monthsIndex(memory).get() ?? []).map(([name, month]) => [
      name,
      {
        ...month,
        partitions: month.partitions.map((label, index) => storedPartition(memory, name, month.last, label, index)),
      },
    ]),
  );
}

interface State {
  months: Map<string, Month>;
  readonly saved: Map<string, Month>;
  last: ReadLedger | null;
}

const lastState = keepingLast<State>();

function stateOf(memory: LedgerPlace): State {
  return lastState(monthsIndex(memory), [], () => {
    const months = storedMonths(memory);
    return { months, saved: new Map(months), last: null };
  });
}

function save(memory: LedgerPlace): void {
  const { months, saved } = stateOf(memory);
  const due = [...months].filter(([name, { stamp }]) => stamp && stamp !== saved.get(name)?.stamp);
  for (const [name, month] of due) {
    const partitions = month.partitions.map((partition, index) => {
      const { open, ...label } = partition;
      if (label.key === saved.get(name)?.partitions[index]?.key) return partition;
      const own = partitionIndex(memory, name, index);
      own.put({ key: label.key, events: open() });
      // Years of events take tens of megabytes, and most are never asked for.
      own.release();
      return storedPartition(memory, name, month.last, label, index);
    });
    saved.set(name, { ...month, partitions });
    months.set(name, saved.get(name)!);
  }
  if (due.length) monthsIndex(memory).put([...saved]);
}

/** The ledger as it is on disk, committed or not. The same object comes back for as long as it is unchanged. */
export function readLedger(memory: LedgerPlace): ReadLedger {
  const state = stateOf(memory);
  const root = path.join(memory.folder, LEDGER);
  const names = listFolder(root).filter((name) => /^\d{4}-\d\d$/.test(name));
  state.months = new Map(
    names.map((name) => {
      const known = state.months.get(name);
      const changedMs = fs.statSync(`${root}/${name}`, { throwIfNoEntry: false })?.ctimeMs ?? 0;
      return [
        name,
        known?.stamp === changedMs && !known.damaged.length
          ? known
          : listMonth(memory, name, isSettled(changedMs) ? changedMs : 0, known),
      ];
    }),
  );
  save(memory);
  const months = [...state.months.values()];
  const key = keyOf(months.map((month) => month.key + month.damaged.join()));
  if (state.last?.key === key) return state.last;
  const problems = months.flatMap(({ damaged }) =>
    damaged.map((file) => ({
      file,
      message: `The ledger event ${file} is damaged, and is passed over. Restore it with git.`,
    })),
  );
  return (state.last = { key, problems, ledger: ledgerOn(months.flatMap(({ partitions }) => partitions)) });
}
