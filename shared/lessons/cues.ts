import { termsOf } from './terms';

/** Where a request starts: at the start of a clause, or after the words that soften it. */
const OPENING =
  '(?:^(?:and |but |also )?|[,;:] |\\b(?:please|(?:you|we) (?:should|must|need to)|make sure (?:to|you)) )';

const STANDING = new RegExp(
  [
    `${OPENING}(?:always|never)(?! mind| been| seen| had| the| a )(?! \\w+(?:ed|[^s]s)\\b) \\w`,
    '\\b(?:we|i) (?:always|never) (?:use|want|commit|push|write|run)\\b',
    '\\b(?:from now on|going forward|in (?:the )?future,|as a rule|every time you|whenever you|next time,? (?:you|please|use|ask))',
    '^(?:please |and |also )?remember(?:[:,]| to| that| we)',
    '\\b(?:i (?:already |just )?told you|how many times|i keep (?:telling|saying|asking)|as i said before)',
    '\\b(?:ab jetzt|ab sofort|in zukunft|bitte (?:immer|nie)|niemals|merk dir|desormais|a partir de (?:maintenant|ahora|agora)|de ahora en adelante|dora in poi|voortaan)\\b',
    '^(?:\\S+ )?(?:immer|toujours|siempre|sempre|nunca|jamais|altijd|nooit|всегда|никогда) ',
    'запомни|впредь|以后(?:都|请|不要|别)|记住|永远不|始终|一律|今後|これからは|常に|必ず|앞으로|항상',
  ].join('|'),
);

/** Said of one task only, whatever else it holds. */
const FOR_NOW = /\b(?:for now|this time|right now|just once|today)\b/;

const DIRECTING = new RegExp(
  `${OPENING}(?:dont|do not|stop|avoid|use|prefer|make sure)\\b|^no\\b|\\b(?:insteadof|i prefer|id prefer|id rather|we (?:dont )?use|you forgot|i dont (?:want|like)|nicht|statt|pas|nao)\\b|(?:^| )не |不要|别|ないで|지 마`,
);

/** Asks for facts or reports some, and so tells the agent nothing about how to work. */
const TELLING_NOTHING =
  /^(?:(?:and|but|so|ok|hmm|question|now|also)[,:]? )*(?:what|whats|where|when(?! you)|which|who|how|why (?:is|does|do|are|was)|i (?:got|get|see|just|am|was|did|have|ran|run|think (?!we should|you should))|if|like|in the|this (?:looks|seems)|im|its|it|this is|that is|thats|there|here|was|wie|wo|warum|pourquoi|comment ca|por que|что|как|почему)\b|为什么|什么|\b(?:explain|tell me)\b/;

/** 2 for a sentence that says of itself that it holds from now on, 1 for one that corrects or directs, else 0. */
export function forceOf(plain: string): 0 | 1 | 2 {
  if (FOR_NOW.test(plain)) return 0;
  if (STANDING.test(plain) && !/[?？]$/.test(plain)) return 2;
  return DIRECTING.test(plain) ? 1 : 0;
}

export const tellsNothing = (plain: string) => TELLING_NOTHING.test(plain);

/** Turns of phrase in which one word says what is asked for, however the rest is worded. */
const FRAMES = {
  use: /(?:^|[,;:] |\b(?:please|you|we|lets|just|should|always|and|to) )(?:use|prefer) ((?:\S+ ?){1,3})/,
  both: /\b(?:(?:the same|similar)(?: \w+)? (?:for|to|in|with|on)|(?:in|for|on) both|consistent between|also (?:for|in|on)) ((?:\S+ ?){1,3})/,
};

/** Such as `use pnpm` and `both android`. */
export function framesOf(plain: string): string[] {
  return Object.entries(FRAMES).flatMap(([frame, pattern]) => {
    const [term] = termsOf(pattern.exec(plain)?.[1] ?? '');
    return term && !term.startsWith('!') ? `${frame} ${term}` : [];
  });
}
