import { groupBy } from '#shared/collections';
import type { Take } from '#shared/contract/sync';
import { applyAndCheck } from '#shared/diff/apply';
import { reopening } from '#shared/diff/place';
import type { LedgerEvent, Retired, RetiredBy } from '#shared/format/event';
import type { ObjectStore } from '#core/storage/git/objects';
import { MODE } from '#core/storage/git/trees';
import { ledgerOf } from '#core/storage/ledger/ledger';
import type { Edits } from './files';
import type { Ask } from './question';
import { type Differences, textOf } from './versions';

type Retirement = Retired & RetiredBy;

/** What a side retired and has not brought back, by the entry's id. */
function retirementsIn(events: readonly LedgerEvent[]): Map<string, Retirement> {
  const ledger = ledgerOf(events);
  const restored = new Set(ledger.activeEvents('restore').map(({ restored: { event, id } }) => event + id));
  const all = ledger.lasting().flatMap(({ id, retired = [] }) => retired.map((own) => ({ ...own, event: id })));
  return new Map(all.filter(({ event, id, text }) => text && !restored.has(event + id)).map((own) => [own.id, own]));
}

/** The edits with these entries put back. Null if one of them has no place where it would mean what it did. */
async function withRestored(objects: ObjectStore, mine: Differences, edits: Edits, entries: readonly Retirement[]) {
  const restored: Edits = new Map(edits);
  const changes = entries.flatMap(({ restore = [] }) => restore.map(reopening));
  for (const [file, own] of groupBy(changes, (change) => change.file)) {
    // Only a file that a side changed is touched, whatever paths an event from the remote may name.
    if (!edits.has(file) && !mine.has(file)) return null;
    const item = edits.has(file) ? edits.get(file)! : mine.get(file)!.after;
    const { text, harm, outcomes } = applyAndCheck(file, await textOf(objects, item), own);
    if (harm || text === null || outcomes.some(({ state }) => state === 'outdated')) return null;
    restored.set(file, { mode: item?.mode ?? MODE.file, id: await objects.write('blob', Buffer.from(text)) });
  }
  return restored;
}

/**
 * Each side retired an entry that the other kept, and one did so in favour of the other's: merged, the two would
 * leave neither. This asks which is to stay, puts it back, and gives those that it put back.
 */
export async function keepOneOfCrossed(
  objects: ObjectStore,
  mine: Differences,
  events: readonly [readonly LedgerEvent[], readonly LedgerEvent[]],
  edits: Edits,
  ask: Ask,
): Promise<RetiredBy[]> {
  const [here, there] = [retirementsIn(events[0]), retirementsIn(events[1])];
  const favoured = (own: Map<string, Retirement>, other: Map<string, Retirement>) =>
    [...own.values()].flatMap((retired) => {
      const successor = other.get(retired.successor ?? '');
      const crosses = successor && (successor.successor ?? retired.id) === retired.id;
      return crosses && !other.has(retired.id) && !own.has(successor.id) ? [[retired, successor] as const] : [];
    });
  const pairs = new Map([...favoured(here, there), ...favoured(there, here).map(([one, two]) => [two, one] as const)]);

  const revived: RetiredBy[] = [];
  for (const [keptThere, keptHere] of pairs) {
    const choices = { mine: [keptHere], theirs: [keptThere], both: [keptHere, keptThere] };
    const outcomes = new Map<Take, { edits: Edits; entries: Retirement[] }>();
    for (const take of ['mine', 'theirs', 'both'] as const) {
      const restored = await withRestored(objects, mine, edits, choices[take]);
      if (restored) outcomes.set(take, { edits: restored, entries: choices[take] });
    }
    if (outcomes.size === 0) continue;
    const answer = ask({
      kind: 'entry',
      file: keptHere.file,
      why: 'Each side retired the entry that the other kept, so merging would leave neither.',
      base: null,
      mine: keptHere.text!,
      theirs: keptThere.text!,
      takes: [...outcomes.keys()],
    });
    const chosen = outcomes.get(answer?.take ?? 'mine');
    for (const [file, item] of chosen?.edits ?? []) edits.set(file, item);
    revived.push(...(chosen?.entries ?? []).map(({ event, id }) => ({ event, id })));
  }
  return revived;
}
