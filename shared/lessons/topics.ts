import { compareText, groupBy } from '../collections';
import { idOf, type Remark } from './remarks';
import { countShared, likeness } from './terms';
import { type Theme, THEMES } from './themes';

/** Remarks that ask for the same thing. */
export interface Topic {
  /** Comes from the theme, the frame or the first remark, so later remarks never change it. */
  readonly id: string;
  readonly theme?: Theme;
  readonly frame?: string;
  /** Set if the assistant grouped and worded it. */
  readonly worded?: { readonly text: string; readonly kind: Theme['kind'] };
  /** Oldest first. */
  readonly remarks: readonly Remark[];
}

/** Two sentences this much alike say the same. */
export const ALIKE = 0.6;
/** A new remark is compared with so many of a cluster's first, which keeps the cluster from drifting. */
const FOUNDERS = 4;
/** And with so many of the latest founders that have one of its terms, which bounds the work for a common word. */
const LOOKED_BACK = 200;

function gather(remarks: readonly Remark[], keysOf: (remark: Remark) => readonly string[]): [string, Remark[]][] {
  const keyed = remarks.flatMap((remark) => keysOf(remark).map((key) => ({ key, remark })));
  return Array.from(
    groupBy(keyed, ({ key }) => key),
    ([key, own]) => [key, own.map(({ remark }) => remark)],
  );
}

/** Each remark joins the earlier one that is most like it. No word list is needed, so this works in any language. */
function cluster(remarks: readonly Remark[]): Remark[][] {
  const clusters: Remark[][] = [];
  const founders = new Map<string, { terms: readonly string[]; members: Remark[] }[]>();
  for (const remark of remarks) {
    const { terms } = remark;
    let best: { members: Remark[]; score: number } | undefined;
    for (const other of new Set(terms.flatMap((term) => founders.get(term)?.slice(-LOOKED_BACK) ?? []))) {
      const score = likeness(terms, other.terms);
      if (score < ALIKE || score <= (best?.score ?? 0)) continue;
      if (score === 1 || countShared(terms, other.terms) > 1) best = { members: other.members, score };
    }
    const members = best?.members ?? clusters[clusters.push([]) - 1]!;
    if (members.push(remark) > FOUNDERS) continue;
    const founder = { terms, members };
    for (const term of terms) if (!founders.get(term)?.push(founder)) founders.set(term, [founder]);
  }
  return clusters;
}

/** Groups remarks by theme, by frame and by wording. A remark may be in several topics, and most topics are no lesson. */
export function findTopics(unordered: readonly Remark[]): Topic[] {
  const all = [...unordered].sort((a, b) => compareText(a.at, b.at));
  const others = all.filter(({ themes }) => themes.length === 0);
  return [
    ...gather(all, ({ themes }) => themes).map(([key, remarks]) => ({
      id: idOf(`theme ${key}`),
      theme: THEMES.find((theme) => theme.key === key),
      remarks,
    })),
    ...gather(all, ({ frames }) => frames).map(([frame, remarks]) => ({ id: idOf(`frame ${frame}`), frame, remarks })),
    // A cluster that opens with a frame is the same lesson as that frame, whichever of the two ranks higher.
    ...cluster(others).map((remarks) => {
      const { id, frames } = remarks[0]!;
      return { id: frames[0] ? idOf(`frame ${frames[0]}`) : id, remarks };
    }),
  ];
}
