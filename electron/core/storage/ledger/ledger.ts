import { compareText, groupBy, unique } from '#shared/collections';
import { headsOf, type KnownEvents, type LedgerEvent, type UndoEvent, type VerdictEvent } from '#shared/format/event';
import { once } from '#shared/remembering';
import { digest } from '#core/base/digest';

/** Events of one kind from one month. What is known of a partition without opening it answers most questions. */
export interface PartitionLabel {
  /** The first six characters of its events' ids. */
  readonly month: string;
  readonly kind: string;
  /** Its events retire text, reject a change or review a commit, so they go on mattering after their day. */
  readonly lasting: boolean;
  /** Hashes the ids of its events. */
  readonly key: string;
  readonly size: number;
  readonly subjects: readonly (readonly [subject: string, event: string])[];
  /** By machine id, the time of its last event. */
  readonly latest: Readonly<Record<string, string>>;
}

export interface EventPartition extends PartitionLabel {
  readonly open: () => readonly LedgerEvent[];
}

/** All lists are oldest first. Events are read only when asked for. */
export interface Ledger {
  /** Undone ones included. It reads the whole ledger. */
  readonly events: readonly LedgerEvent[];
  readonly byId: Pick<ReadonlyMap<string, LedgerEvent>, 'get' | 'has'>;
  readonly isUndone: (id: string) => boolean;
  /** The events of one kind that have not been undone. */
  readonly activeEvents: <Kind extends string>(
    kind: Kind,
  ) => readonly (Kind extends keyof KnownEvents ? KnownEvents[Kind] : LedgerEvent)[];
  /** The active events that retire text, reject a change or review a commit. */
  readonly lasting: () => readonly LedgerEvent[];
  /** Every event on a subject, undone or not. */
  readonly about: (subject: string) => readonly LedgerEvent[];
  readonly hasVerdict: (subject: string) => boolean;
  /** The subjects that have more than one verdict, undone or not. */
  readonly rejudged: () => string[];
  /** What a new event on these subjects must follow. */
  readonly latestOn: (subjects: readonly string[]) => string[];
  readonly lastTimeOf: (machine: string) => string | undefined;
  /** Changes with the active events of the partitions that pass a test, and opens none of them. */
  readonly keyOf: (test: (label: PartitionLabel) => boolean) => string;
}

export const isVerdict = (event: LedgerEvent): event is VerdictEvent => event.kind === 'verdict';
const isLasting = (event: LedgerEvent) =>
  Boolean(event.retired?.length) ||
  (isVerdict(event) && (event.seen !== undefined || event.verdicts.some(({ accepted }) => !accepted)));
const monthOf = (id: string) => id.slice(0, 6);
const inOrder = (events: readonly LedgerEvent[]) => [...events].sort((left, right) => compareText(left.id, right.id));

export function partitionEvents(events: readonly LedgerEvent[]): EventPartition[] {
  return [
    ...groupBy(inOrder(events), (event) => `${monthOf(event.id)} ${isLasting(event)} ${event.kind}`).values(),
  ].map((own) => ({
    month: monthOf(own[0]!.id),
    kind: own[0]!.kind,
    lasting: isLasting(own[0]!),
    key: digest(own.map(({ id }) => id).join()),
    size: own.length,
    subjects: own.flatMap(({ id, subjects }) => (subjects ?? []).map((subject) => [subject, id] as const)),
    latest: Object.fromEntries(own.map(({ machine, at }) => [machine.id, at])),
    open: () => own,
  }));
}

export const isSamePartition = (one: PartitionLabel, other: PartitionLabel) =>
  one.month === other.month && one.kind === other.kind && one.lasting === other.lasting;

/** Adds events that are later than all of theirs, and opens none of the partitions. */
export function extendPartitions(
  partitions: readonly EventPartition[],
  events: readonly LedgerEvent[],
): EventPartition[] {
  const all = [...partitions];
  for (const added of partitionEvents(events)) {
    const at = all.findIndex((own) => isSamePartition(own, added));
    const known = all[at];
    if (!known) all.push(added);
    else
      all[at] = {
        ...known,
        key: digest(known.key + added.key),
        size: known.size + added.size,
        subjects: known.subjects.concat(added.subjects),
        latest: { ...known.latest, ...added.latest },
        open: once(() => known.open().concat(added.open())),
      };
  }
  return all;
}

export function ledgerOn(partitions: readonly EventPartition[]): Ledger {
  const answers = new Map<string, unknown>();
  const remember = <Value>(question: string, answer: () => Value) =>
    (answers.has(question) ? answers : answers.set(question, answer())).get(question) as Value;
  const from = (test: (partition: EventPartition) => boolean) =>
    inOrder(partitions.filter(test).flatMap((partition) => partition.open()));

  const undone = once(
    () => new Set(from(({ kind }) => kind === 'undo').flatMap((event) => (event as UndoEvent).undoes)),
  );
  const isUndone = (id: string) => undone().has(id);
  const activeIn = (question: string, test: (partition: EventPartition) => boolean) =>
    remember(question, () => from(test).filter(({ id }) => !isUndone(id)));
  const get = (id: string) =>
    remember(
      `month ${monthOf(id)}`,
      () => new Map(from(({ month }) => month === monthOf(id)).map((event) => [event.id, event])),
    ).get(id);
  const mentions = (subject: string) =>
    remember('subjects', () =>
      groupBy(
        partitions.flatMap(({ kind, subjects }) => subjects.map(([own, id]) => ({ own, id, kind }))),
        ({ own }) => own,
      ),
    ).get(subject) ?? [];
  const judged = once(() => {
    const subjects = new Set<string>();
    for (const partition of partitions.filter(({ kind }) => kind === 'verdict'))
      partition.subjects.forEach((mention) => isUndone(mention[1]) || subjects.add(mention[0]));
    return subjects;
  });
  const about = (subject: string) => inOrder(unique(mentions(subject).flatMap(({ id }) => get(id) ?? [])));
  return {
    get events() {
      return remember('events', () => from(() => true));
    },
    byId: { get, has: (id) => get(id) !== undefined },
    isUndone,
    activeEvents: ((wanted: string) =>
      activeIn(`kind ${wanted}`, ({ kind }) => kind === wanted)) as Ledger['activeEvents'],
    lasting: () => activeIn('lasting', ({ lasting }) => lasting),
    about,
    hasVerdict: (subject) => judged().has(subject),
    rejudged: () =>
      [
        ...groupBy(
          partitions.flatMap(({ kind, subjects }) => (kind === 'verdict' ? subjects : [])),
          ([subject]) => subject,
        ),
      ].flatMap(([subject, own]) => (own.length > 1 ? subject : [])),
    latestOn: (subjects) => unique(subjects.flatMap((subject) => headsOf(about(subject)).map(({ id }) => id))),
    keyOf: (test) => digest(partitions.flatMap((own) => (own.kind === 'undo' || test(own) ? own.key : [])).join()),
    lastTimeOf: (machine) =>
      partitions
        .flatMap(({ latest }) => (Object.hasOwn(latest, machine) ? latest[machine]! : []))
        .sort()
        .at(-1),
  };
}

export function ledgerOf(events: readonly LedgerEvent[]): Ledger {
  return ledgerOn(partitionEvents(events));
}
