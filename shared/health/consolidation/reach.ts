import type { Entry } from '../../markdown/document';

/** Headings that sort entries by topic, and so do not narrow the cases in which they hold. */
const TOPIC =
  /^(?:about|added|always|and|answers?|basics|code|coding|commits?|communication|conventions|defaults|facts|formatting|from|gemini|general|git|guidelines|habits|how|i|instructions|learn(?:ed|ings|t)|lessons|me|memor(?:y|ies)|misc\w*|more|my|new|notes|old|other|personal|preferences|recent|replies|responses?|reviews?|rules|safety|sessions?|standing|style|tests?|testing|tone|tool(?:s|ing)|user|voice|work(?:ing|flow)?|writing)$/;

const isTopic = (title: string) => (title.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => TOPIC.test(word));

/**
 * Whether an entry holds wherever another does. A rule under "Acme" says nothing of "Globex", so each of its headings must
 * be the other's too, or a mere topic, or the title of its whole file.
 */
export function reaches(kept: Entry, neighbours: readonly Entry[], dropped: Entry): boolean {
  const isTitle = (title: string) => neighbours.every(({ headings }) => headings[0] === title);
  return kept.headings.every((title) => dropped.headings.includes(title) || isTopic(title) || isTitle(title));
}
