import { compareText, groupBy, unique } from '../collections';
import { countSessionsOf } from './rank';
import { gistOf, type Remark } from './remarks';
import { likeness } from './terms';
import { ALIKE, type Topic } from './topics';

/** A lesson as the assistant grouped and worded it. */
export interface Worded {
  /** That of the rules' topic, if it is the same lesson. */
  readonly id: string;
  readonly text: string;
  readonly kind: 'rule' | 'routine';
  /** By id. */
  readonly remarks: readonly string[];
  /** The time of the latest remark that the assistant saw. */
  readonly until: string;
}

/** One lesson may have been found in several batches of sessions. The latest wording stands. */
function joinSame(worded: readonly Worded[]): Worded[] {
  const keyOf = (one: Worded) => {
    const { terms } = gistOf(one.text);
    return worded.find(
      ({ id, text }) => id === one.id || text === one.text || likeness(terms, gistOf(text).terms) >= ALIKE,
    )!.id;
  };
  return Array.from(groupBy(worded, keyOf), ([id, same]) => ({
    ...[...same].sort((a, b) => compareText(b.until, a.until))[0]!,
    id,
    remarks: unique(same.flatMap(({ remarks }) => remarks)),
  }));
}

/** The assistant's lessons, those of most sessions first, and then the rules' that they do not cover. */
export function withWorded(ranked: readonly Topic[], worded: readonly Worded[], all: readonly Remark[]): Topic[] {
  const byId = new Map(all.map((remark) => [remark.id, remark]));
  const own = joinSame(worded).flatMap(({ id, text, kind, remarks: ids, until }): Topic[] => {
    const same = ranked.find((topic) => topic.id === id);
    const later = same?.remarks.filter(({ at }) => at > until) ?? [];
    const remarks = unique([...ids.flatMap((one) => byId.get(one) ?? []), ...later]).sort((a, b) =>
      compareText(a.at, b.at),
    );
    return remarks.length > 0 ? [{ ...same, id, remarks, worded: { text, kind } }] : [];
  });
  const taken = new Set(own.flatMap(({ remarks }) => remarks));
  const isCovered = ({ id, remarks }: Topic) =>
    own.some((topic) => topic.id === id) || 2 * remarks.filter((remark) => taken.has(remark)).length >= remarks.length;
  own.sort((a, b) => countSessionsOf(b.remarks) - countSessionsOf(a.remarks));
  return [...own, ...ranked.filter((topic) => !isCovered(topic))];
}
