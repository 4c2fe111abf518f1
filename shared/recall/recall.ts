import { tally } from '../collections';
import { wordsOf } from '../health/pairs/words';
import { excerpt } from '../journal/excerpt';
import type { Note } from '../journal/notes';
import { once } from '../remembering';
import { EVERYDAY } from './everyday';

/** A dead end, a rejected option or a decision, ready to be matched against a prompt. */
export interface Recollection {
  /** What the agent is told. */
  readonly text: string;
  /** The terms that say what was tried or chosen, each with how much it tells. */
  readonly subject: readonly (readonly [term: string, weight: number])[];
  /** The terms of the outcome or the reason, which only add to a match. */
  readonly outcome: readonly string[];
  /** The last day on which it holds, if it states one. */
  readonly lastDay?: string;
}

export interface Recorded extends Pick<Recollection, 'text' | 'lastDay'> {
  /** The words that a prompt must bear on, where the text holds more than those. */
  readonly about?: string;
}

/** A rare word weighs 1. A prompt must hold this weight of a record's subject, and this share of it. */
const LEAST_WEIGHT = 1.25;
const LEAST_SHARE = 0.4;
/** A long prompt has more chances to match by accident, so each doubling of its length asks for this much more. */
const PER_DOUBLING = { weight: 0.3, share: 0.1 };
const EVERYDAY_WEIGHT = 0.35;
const OUTCOME_WEIGHT = 0.15;
/** Words further apart in a prompt than this many terms are not about one thing. */
const WINDOW = 14;
/** What follows is mostly a pasted log or plan. */
const PROMPT_READ = 2000;
/** A match that is much weaker than the best is a neighbour of the subject, and not the subject. */
const SHARE_OF_BEST = 0.75;

/** Where a record turns from what was tried to how that went. */
const OUTCOME =
  /[:;：；，。]|[.,] | [—–-] | (?:but|because|since|so|was|were|is|are|did|does|do|cannot|could|had|has|needs?|broke|made|took|gave|left|lost|led|ran|hit|put|let|kept|hid|hung|grew|felt|held|fails?|works?|(?<!\b(?:the|an?) )(?!need|speed|embed|feed|seed)[a-z]{3,}ed(?= (?:the|an?|every|all|on|in|when|up|out|too|it|us|\w+s)\b)) /i;

function termsIn(text: string): string[] {
  const spaced = text.replace(/[`/]/g, ' ');
  return wordsOf(spaced).flatMap(({ term, weight, amount }) =>
    term && weight > 0 && !(amount && term.length < 2) ? term : [],
  );
}

const LABELS: Partial<Record<Note['kind'], string>> = { 'dead-end': 'Dead end', decision: 'Decided' };
const NOTE_LIMIT = 400;

/** Null for a line of the journal that is not worth recalling, such as a next action. */
export function recordOfNote({ kind, text, at }: Note): Recorded | null {
  const label = LABELS[kind];
  return label
    ? { text: `${label} (${at.slice(0, 10)}): ${excerpt(text, NOTE_LIMIT)}`, about: text.replace(/^tried:? /i, '') }
    : null;
}

const everyday = once(() => new Set(termsIn(EVERYDAY)));

/** Weighs each record's terms. One that is in many records, or in anyone's daily talk of code, tells little. */
export function prepareRecall(records: readonly Recorded[]): Recollection[] {
  const parted = records.map(({ text, about = text, lastDay }) => {
    // The first two words are the subject's own, even in "Redis: too slow" or "Shared locks…".
    const start = /^\W*\S+\s+\S+/.exec(about)?.[0].length ?? 0;
    const end = about.slice(start).search(OUTCOME);
    const subject = [...new Set(termsIn(end < 0 ? about : about.slice(0, start + end)))].slice(0, WINDOW);
    return { text, lastDay, subject, outcome: [...new Set(termsIn(text))].filter((term) => !subject.includes(term)) };
  });
  const counts = tally(parted.flatMap(({ subject }) => subject));
  const weigh = (term: string) => {
    const rarity = Math.min(1, Math.log(2 + records.length / counts.get(term)!) / Math.log(2 + records.length / 3));
    return Number((rarity * (everyday().has(term) || term.length === 1 ? EVERYDAY_WEIGHT : 1)).toFixed(2));
  };
  return parted.map((one) => ({ ...one, subject: one.subject.map((term) => [term, weigh(term)] as const) }));
}

function scoreOf(
  { subject, outcome }: Recollection,
  places: ReadonlyMap<string, readonly number[]>,
  doublings: number,
): number {
  const found = subject.filter(([term]) => places.has(term));
  if (found.length === 0) return 0;
  const whole = subject.reduce((sum, [, weight]) => sum + weight, 0);
  // A subject of one rare word, such as a rejected "MongoDB", can be matched no better than whole.
  const leastWeight = Math.min(LEAST_WEIGHT, Math.max(1, whole)) + doublings * PER_DOUBLING.weight;
  const leastShare = LEAST_SHARE + doublings * PER_DOUBLING.share;
  const scores = found
    .flatMap(([term]) => places.get(term)!)
    .map((from) => {
      const isNear = (term: string) => places.get(term)?.some((at) => at >= from && at < from + WINDOW);
      const weight = found.reduce((sum, [term, own]) => sum + (isNear(term) ? own : 0), 0);
      const score = weight + OUTCOME_WEIGHT * outcome.filter(isNear).length;
      return score >= leastWeight && weight >= whole * leastShare ? score + weight / whole : 0;
    });
  return Math.max(...scores);
}

/** The records that bear on a prompt, the best first. For most prompts there are none. */
export function recall<Item extends Recollection>(items: readonly Item[], prompt: string): Item[] {
  const places = new Map<string, number[]>();
  const prose = prompt.slice(0, PROMPT_READ).replace(/```[^]*?(?:```|$)/g, ' ');
  const terms = termsIn(prose);
  const doublings = Math.max(0, Math.log2(terms.length / WINDOW));
  terms.forEach((term, at) => places.set(term, [...(places.get(term) ?? []), at]));
  const scored = items
    .map((item) => ({ item, score: scoreOf(item, places, doublings) }))
    .filter(({ score }) => score > 0);
  scored.sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => score >= scored[0]!.score * SHARE_OF_BEST).map(({ item }) => item);
}
