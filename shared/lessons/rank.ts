import { compareText, groupBy, unique } from '../collections';
import type { Remark } from './remarks';
import type { Topic } from './topics';

/** Remarks closer together than this belong to one sitting, and so probably to one task. */
const SITTING_MS = 4 * 3_600_000;
/** A topic needs about two plain requests on different occasions, or one that says "always". */
const ENOUGH = 1.5;
/** A topic with this share of its messages in a better one is the same lesson. */
const OVERLAP = 0.6;

export const countSessionsOf = (remarks: readonly Remark[]) => new Set(remarks.map(({ session }) => session)).size;
export const messageOf = ({ session, step }: Remark) => `${session} ${step}`;

function weightOf({ force, isAside }: Remark, { theme }: Topic): number {
  const weight = force === 2 || theme?.isRebuke ? 1.6 : force === 1 ? 1.2 : 1;
  return isAside ? weight / 2 : weight;
}

function countSittings(remarks: readonly Remark[]): number {
  const times = remarks.map(({ at }) => Date.parse(at));
  return times.filter((time, index) => index === 0 || time - times[index - 1]! > SITTING_MS).length;
}

/**
 * The names of the work in hand recur too. They show as words that also fill many sentences outside the topic, so this is
 * the share of the sentences with its two main words that are in it.
 */
function distinctness({ remarks, frame }: Topic, withTerm: ReadonlyMap<string, ReadonlySet<Remark>>): number {
  const counts = groupBy(
    remarks.flatMap(({ terms }) => terms),
    (term) => term,
  );
  const common = [...counts.keys()].sort((a, b) => counts.get(b)!.length - counts.get(a)!.length).slice(0, 2);
  const [first, ...rest] = (frame ? [frame.split(' ')[1]!] : common).map((term) => withTerm.get(term));
  const holders = [...(first ?? [])].filter((remark) => rest.every((others) => others?.has(remark)));
  return Math.min(1, remarks.length / (holders.length || 1));
}

function scoreOf(topic: Topic, withTerm: ReadonlyMap<string, ReadonlySet<Remark>>): number {
  const { remarks, theme, frame } = topic;
  const sessions = [...groupBy(remarks, ({ session }) => session).values()];
  const isStated = remarks.some((remark) => weightOf(remark, topic) >= ENOUGH);
  if (sessions.length === 1 && !isStated) return 0;
  const said = sessions.reduce((sum, own) => {
    const repeats = unique(own.map(messageOf)).length - 1;
    return sum + Math.max(...own.map((remark) => weightOf(remark, topic))) + 0.25 * Math.min(repeats, 4);
  }, 0);
  const isDirected = remarks.some(({ force }) => force > 0);
  // The same plain request twice in one sitting is a task that was started again.
  const spread = isStated || countSittings(remarks) > 1 || sessions.length > 2 ? 1 : isDirected ? 0.8 : 0.6;
  if (theme || isStated) return said * spread;
  // A counterpart, such as a second platform, is a name of the work by its nature.
  const trust = frame?.startsWith('both') ? 0.8 : distinctness(topic, withTerm);
  return said * spread * trust * (isDirected ? 0.9 : 0.7);
}

/** The topics that are worth the person's time, best first. */
export function rankTopics(topics: readonly Topic[]): Topic[] {
  const withTerm = new Map<string, Set<Remark>>();
  for (const remark of topics.flatMap(({ remarks }) => remarks))
    for (const term of remark.terms) withTerm.set(term, (withTerm.get(term) ?? new Set<Remark>()).add(remark));
  const scored = topics
    .map((topic) => ({ topic, score: scoreOf(topic, withTerm) }))
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score || compareText(a.topic.id, b.topic.id));
  const kept: { topic: Topic; said: Set<string> }[] = [];
  for (const { topic } of scored) {
    const ids = topic.remarks.map(({ id }) => id);
    const isTold = (better: (typeof kept)[number]) =>
      better.topic.id === topic.id || ids.filter((id) => better.said.has(id)).length > OVERLAP * ids.length;
    if (!kept.some(isTold)) kept.push({ topic, said: new Set(ids) });
  }
  return kept.map(({ topic }) => topic);
}
