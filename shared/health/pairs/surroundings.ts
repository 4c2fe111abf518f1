import { finderOf } from '../phrases';
import { type Claim, claimOf } from './claim';
import type { Placed } from './scope';

const FORBIDS = finderOf(`
  (?:must|may|should|shall|will|do|does|can) ?(?:not|n't)(?! forget), cannot, can't, won't, don'?ts?, never, not to do, not allowed, forbidden, prohibited
  off[ -]limits, avoid, anti-?patterns?, interdits?, à éviter, ne pas, prohibido, no hacer, proibido, verboten, nicht erlaubt
  запрещено, нельзя, 禁止, 不要, 不允许, してはいけない, 금지`);
/** "Dos and don'ts" heads both kinds of rule, and "Mistakes to avoid" heads stories. */
const MIXED = finderOf("and, or, vs, dos, do's, always, mistakes, pitfalls");
const OWN_BAN = finderOf(
  "not, no, never, don't, avoid, nothing, without, pas, jamais, nunca, nicht, nie, не, 不, 禁止, ない",
);
const TITLE_LENGTH = 80;

/** The lead-in of an entry's list, or else its heading. The head of a table names columns and no subject. */
export function nearestTitleOf({ headings, leadIn }: Placed): string | undefined {
  return leadIn && !leadIn.includes('|') ? leadIn : headings.at(-1);
}

/** What an entry says where it stands: under "Things the agent may not do", "Merge PRs" is a ban. */
export function claimIn(entry: Placed): Claim {
  const title = nearestTitleOf(entry) ?? '';
  const opening = entry.text.split(/[.;:(—]/, 1)[0]!;
  const isBan = title.length <= TITLE_LENGTH && FORBIDS.test(title) && !MIXED.test(title) && !OWN_BAN.test(opening);
  return claimOf(
    isBan && !entry.text.startsWith('|') ? `Never ${entry.text.replace(/^[^\p{L}\p{N}`]+/u, '')}` : entry.text,
  );
}
