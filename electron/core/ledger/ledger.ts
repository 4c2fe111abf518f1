import { compareText, groupBy } from '#shared/collections';
import { headsOf, type KnownEvents, type LedgerEvent, type UndoEvent } from '#shared/format/event';

export interface Ledger {
  /** Oldest first, undone ones included. */
  readonly events: readonly LedgerEvent[];
  readonly byId: ReadonlyMap<string, LedgerEvent>;
  readonly isUndone: (id: string) => boolean;
  /** The events of one kind that have not been undone. */
  readonly standing: <Kind extends string>(
    kind: Kind,
  ) => readonly (Kind extends keyof KnownEvents ? KnownEvents[Kind] : LedgerEvent)[];
  /** Every event on a subject, undone or not. */
  readonly about: (subject: string) => readonly LedgerEvent[];
  /** What a new event on these subjects must follow. */
  readonly latestOn: (subjects: readonly string[]) => string[];
}

export function ledgerOf(unordered: readonly LedgerEvent[]): Ledger {
  const events = [...unordered].sort((left, right) => compareText(left.id, right.id));
  const undone = new Set(events.flatMap((event) => (event.kind === 'undo' ? (event as UndoEvent).undoes : [])));
  const byKind = groupBy(
    events.filter(({ id }) => !undone.has(id)),
    ({ kind }) => kind,
  );
  let byId: Map<string, LedgerEvent> | undefined;
  let bySubject: Map<string, LedgerEvent[]> | undefined;
  const about = (subject: string) => {
    if (!bySubject) {
      bySubject = new Map();
      for (const event of events)
        for (const own of event.subjects ?? []) if (!bySubject.get(own)?.push(event)) bySubject.set(own, [event]);
    }
    return bySubject.get(subject) ?? [];
  };
  return {
    events,
    get byId() {
      return (byId ??= new Map(events.map((event) => [event.id, event])));
    },
    isUndone: (id) => undone.has(id),
    standing: ((kind: string) => byKind.get(kind) ?? []) as Ledger['standing'],
    about,
    latestOn: (subjects) => [...new Set(subjects.flatMap((subject) => headsOf(about(subject)).map(({ id }) => id)))],
  };
}
