import { AUXILIARIES, BANS, DENIALS, SCOPE_WORDS, VALUE_WORDS } from './lexicon/grammar';
import { type Word, wordsOf } from './words';

/** A word that carries meaning, with the part that it plays in its clause. */
export interface Token extends Omit<Word, 'lower'> {
  readonly negated: boolean;
  /**
   * `condition`: in a phrase set before the rule ("In tests, …"). `scope`: in such a phrase after it.
   * `label`: in a lead-in, which counts where it matches and is not missed where it does not.
   */
  readonly role: 'condition' | 'scope' | 'label' | 'plain';
  /** Stands where a rule names its choice: "with X", "X is the…". */
  readonly chosen: boolean;
  /** Follows "from", and so is where something starts. */
  readonly source: boolean;
  /** The words on either side, by which two parallel sentences are lined up. */
  readonly left: string;
  readonly right: string;
}

export interface Clause {
  readonly tokens: readonly Token[];
  readonly bound: 'upper' | 'lower' | null;
  /** Gives a reason or tells a story, and states no rule. */
  readonly aside: boolean;
  /** Allows something, and does not ask for it. */
  readonly permits?: boolean;
  /** `person`: opens with a name and a verb such as "prefers". `named`: with a name and "is". `owner`: with "I" or "she". */
  readonly subject?: 'person' | 'named' | 'owner';
}

const SENTENCES =
  /(?<!\be\.g|\bi\.e|\bvs)[.!?](?:\s+|$)|[。;]|\n\s*(?:[-*+]|\d+\.)\s|\s[—–-]{1,2}\s|—|:\s(?=\S+ \S+ \S)/;
const REASON =
  /,? \b(?=(?:because|since|so that|so|otherwise|or else|which|after (?:the|a|an|we|i|she|he|they) \w+ (?:\w+ )?\w+ed)\b)|(?=因为|否则|以免|以便|所以)/i;
const ASIDE =
  /^(?:because|since|so (?:that|i|we|she|he|they|it)|otherwise|or else|which|after (?:the|a|an|we|i|she|he|they) \w+ (?:\w+ )?\w+ed|last time|why|reason)\b|^(?:因为|否则|以免|以便)/i;
const FRONTED =
  /^(?:in|for|on|when|whenever|if|during|within|inside|at|under|with|while|before|after|once|unless|outside)\b|^(?:如果|在|对于)|(?:时|的话|前|后|里|中|時|場合)$/i;
const CONTINUES = /^(?:not|never|rather|instead|unless|except|only|in|for|on|at|or|nor|even|with|without|而不是)\b/i;
const UPPER =
  /\b(?:under|below|at most|max|maximum|up to|within|cap|capped|limit|(?:no|not) (?:more|longer) than|(?:less|fewer) than|exceed)\b|最多|不超过|以内/i;
const LOWER = /\b(?:at least|minimum|or (?:more|later|newer|higher)|(?:no|not) (?:less|fewer) than)\b|至少|以上/i;
/** After a ban these turn it round: "don't forget", "never skip". */
const UNDOES = /^(?:forget|skip|omit|stop|disabl|exclud|avoid|关闭|禁用)/;
const ARTICLES = new Set('the a an my our her his their your all'.split(' '));
const PERMITS = /\b(?:fine|ok|okay|allowed|acceptable|permitted|may|can)\b/i;
const KEPT_OUT =
  /\b(?:keeps?|kept|stays?|leaves?|left)\b.{0,60}\b(?:out of(?! \d)|away from|free of|out$)|\bleave out\b|\b(?:steer|stay)s? clear\b/i;
const SUBJECTS = [
  ['owner', /^(?:I|I'm|My|S?[Hh]e|S?[Hh]e's|His|Her|Is|Has|(?:The u|U)ser)\b/],
  [
    'person',
    /^\p{Lu}\p{Ll}+ (?:\w+ly |always |never |doesn't |does not )?(?:prefers|likes|loves|wants|dislikes|hates|likes?|want|asked|insists|lives|would)\b/u,
  ],
  [
    'named',
    /^\p{Lu}\p{Ll}+(?:'s| is| has| does| never| always| uses| works| takes| reads| writes| runs| keeps| needs) /u,
  ],
] as const;
/** A list in brackets gives examples. One with numbers or code may hold the rule itself. */
const EXAMPLES = /\((?:(?:e\.g\.|such as|like|for example)[^()]{1,120}|[^()\d`,]{1,30}(?:,[^()\d`,]{1,30}){1,6})\)/g;
const REASON_FIRST = /^((?:because|since)\b[^,]{1,120}),/i;
const PREFERS = /\b(?:prefer|favou?r|choose|pick|use)/i;

const MAY_NEGATE = new Set(['off', 'without', 'unless', 'until', 'not', 'over', ...BANS, ...DENIALS]);

/** Which words of one phrase are negated. "Never X without Y" asks for Y, and so negates neither. */
function negations(words: readonly Word[], phrase: string): boolean[] {
  let whole = KEPT_OUT.test(phrase);
  let from = words.length;
  words.forEach(({ lower }, at) => {
    if (!MAY_NEGATE.has(lower)) return;
    const before = words[at - 1]?.lower ?? '';
    const next = words[at + 1]?.lower ?? '';
    if (/^(?:more|less|fewer|longer_than|exceed|later|matter|only|超过)$/.test(next)) return;
    if (lower === 'off' && (at === words.length - 1 || /^(?:turn|switch|is|are)/.test(before))) whole = !whole;
    else if (/^(?:without|unless|until)$/.test(lower) && whole) whole = false;
    else if (lower === 'without' && from === 0) from = words.length;
    else if (BANS.has(lower) || (lower === 'not' && AUXILIARIES.has(before))) {
      if (
        /^(?:and|but)$/.test(before) ||
        (lower === 'never' && VALUE_WORDS.has(next) && at > 2 && next.length < 5 && !/^(?:use|be)$/.test(next))
      )
        from = Math.min(from, at);
      else whole = !(whole && UNDOES.test(lower));
    } else if (DENIALS.has(lower) || (lower === 'over' && PREFERS.test(phrase) && !words[at + 1]?.amount))
      from = Math.min(from, at);
  });
  return words.map((_, at) => whole || at > from);
}

function tokensOf(phrase: string, kind: 'condition' | 'rule' | 'banned'): Token[] {
  const words = wordsOf(phrase);
  const negated = negations(words, phrase);
  const tokens: Token[] = [];
  const keys = words.map(({ term, lower }, at) => (at === 0 && ARTICLES.has(lower) ? '' : term || lower));
  let lead = '';
  words.forEach((word, at) => {
    if (!word.term) {
      if (!ARTICLES.has(word.lower)) lead = word.lower;
      return;
    }
    const next = words[at + 1];
    const defines =
      at === 0 &&
      /^(?:is|are|for)$/.test(next?.lower ?? '') &&
      (next?.lower === 'for' || /^(?:the|my|our|her|his)$/.test(words[at + 2]?.lower ?? ''));
    tokens.push({
      shown: word.shown,
      term: word.term,
      key: word.key,
      groups: word.groups,
      weight: word.weight,
      name: word.name || (defines && /^[A-Z]/.test(word.shown) && next?.lower !== 'for'),
      amount: word.amount,
      reverses: word.reverses,
      negated: kind === 'banned' || negated[at]!,
      role: kind === 'condition' ? kind : SCOPE_WORDS.has(lead) ? 'scope' : 'plain',
      chosen:
        kind !== 'condition' &&
        (defines ||
          (VALUE_WORDS.has(lead) && (!next?.term || next.name || next.amount !== null || next.lower > '\u2e80'))),
      source: lead === 'from',
      left: at > 0 ? keys[at - 1]! : '',
      right: keys[at + 1] ?? '',
    });
  });
  return tokens;
}

function clausesOfPart(part: string): Clause[] {
  const aside = ASIDE.test(part);
  const phrases = part
    .split(/,(?!\d{3})|、|[()]|\s(?=but\s)/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  const groups: { tokens: Token[]; text: string }[] = [];
  let open = false;
  phrases.forEach((phrase, at) => {
    const last = groups.at(-1);
    const fronted =
      (at === 0 || open || phrase > '\u2e80') && (at < phrases.length - 1 ? FRONTED : /^if no/i).test(phrase);
    const listed =
      last !== undefined &&
      !open &&
      /^(?:\S+ )?\S+$|^(?:\S+ ){1,2}(?:or|and) \S+(?: \S+)?$/.test(phrase) &&
      phrase.length < (phrase > '\u2e80' ? 6 : 40);
    const banned =
      listed && last.tokens.at(-1)?.negated === true && phrases.slice(at).some((rest) => /\b(?:or|nor)\b/.test(rest));
    const tokens = tokensOf(phrase, fronted ? 'condition' : banned ? 'banned' : 'rule');
    if (last && (open || listed || CONTINUES.test(phrase))) {
      last.tokens.push(...tokens);
      last.text += ` ${phrase}`;
    } else groups.push({ tokens, text: phrase });
    open = fronted;
  });
  return groups
    .filter(({ tokens }) => tokens.length > 0)
    .map(({ tokens, text }) => ({
      tokens,
      aside,
      permits: PERMITS.test(text),
      subject: SUBJECTS.find(([, pattern]) => pattern.test(text))?.[0],
      bound: UPPER.test(text) ? 'upper' : LOWER.test(text) ? 'lower' : null,
    }));
}

/** Several times as quick as `flatMap`, which matters for tens of thousands of entries. */
export const tokensIn = (clauses: readonly Clause[]): readonly Token[] =>
  clauses.length === 1 ? clauses[0]!.tokens : ([] as Token[]).concat(...clauses.map(({ tokens }) => tokens));

/** Splits plain text into the statements that it makes and the reasons that it gives. */
export function clausesOf(text: string): Clause[] {
  const examples = text.match(EXAMPLES) ?? [];
  const clauses: Clause[] = [];
  for (const sentence of (examples.length > 0 ? text.replace(EXAMPLES, '') : text).split(SENTENCES)) {
    const parts = REASON_FIRST.test(sentence) ? sentence.split(REASON_FIRST) : sentence.split(REASON);
    for (const part of parts) if (part) clauses.push(...clausesOfPart(part.trim()));
  }
  for (const example of examples) clauses.push(...clausesOfPart(example).map((clause) => ({ ...clause, aside: true })));
  return clauses;
}
