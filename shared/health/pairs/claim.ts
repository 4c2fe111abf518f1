import { type Clause, clausesOf, type Token, tokensIn } from './clauses';
import { protectLiterals } from './words';

/** What an entry says, in the form that the detectors compare. */
export interface Claim {
  /** Equal for two texts that differ only in case, spacing, emphasis or punctuation. */
  readonly wording: string;
  /** Its start, less any date stamp, tick box or code block. */
  readonly prose: string;
  /** The rules that it states, the main one first. */
  readonly statements: readonly Clause[];
  /** Every term, those of its label and reasons too, with whether it is negated; `both` if it occurs either way. */
  readonly terms: ReadonlyMap<string, boolean | 'both'>;
  /** Says of itself that it departs from a general rule. */
  readonly exception: boolean;
  /** A table row, code, a question, or a text too long to be one rule. Only its wording is compared. */
  readonly opaque: boolean;
}

/** An entry's point is made early. Reading no further keeps the cost of a huge one small. */
const READ = 700;
const MAX_STATEMENTS = 5;

const STAMP = /^[[(]?\d{4}-\d\d-\d\d(?:[ T][\d:]{5,8}Z?)?[\])]?\s*[-–—:]?\s*/;
const LABEL = /^\*\*([^*\n]{1,60}?)(?::\*\*|\*\*:|\.\*\*)\s+|^([^\s:`*.,]{1,24}(?: [^\s:`*.,]{1,24}){0,2}):\s+/;
const EXCEPTION =
  /\b(?:(?:one|only|an|sole|the) exception|exception(?::| to\b| is\b)|exempt|overrides? (?:the|my)|unlike|in this (?:repo|project|one|case)|this (?:repo|project) only|is the only (?:place|case|time))|例外/i;

/** The text less its case, spacing, emphasis and sentence punctuation. Signs that can change a meaning stay. */
export function wordingOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\*\*|[`"“”'’。、]|[.,;:!?](?=\s|$|[\u2e80-\u9fff])/g, '')
    .replace(/-(?<=\p{L}-)(?=\p{L})|\s{2,}|[^\S ]/gu, ' ')
    .trim();
}

export function isStamped(text: string): boolean {
  return STAMP.test(text);
}

export function claimOf(text: string): Claim {
  const prose = text
    .slice(0, READ)
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replace(/\n\s*(?:```|~~~)[^]*/, '')
    .replace(/^(?:\[[ xX]\]|>)\s+/, '')
    .replace(STAMP, '')
    .replace(/\bno longer\b(?! than)/gi, 'never');
  const guarded = protectLiterals(prose);
  const label = LABEL.exec(guarded);
  const labelTokens = label ? tokensIn(clausesOf(label[1] ?? label[2]!)) : [];
  const body = clausesOf(guarded.slice(label?.[0].length ?? 0).replaceAll('**', ''));
  const statements = body.filter(({ aside }) => !aside).slice(0, MAX_STATEMENTS);
  const [main] = statements;
  if (label && /\.\*\*/.test(label[0])) statements.unshift({ tokens: labelTokens, bound: null, aside: false });
  else if (main && labelTokens.length > 0 && labelTokens.length <= 3 && main.tokens.length <= 3) {
    // In "Editor: Helix" the label is the subject and the rest its value.
    const value = main.tokens.map((token): Token => ({
      ...token,
      chosen: true,
      name: token.name || /^[A-Z]/.test(token.shown),
    }));
    statements[0] = { ...main, tokens: [...labelTokens, ...value] };
  } else if (main && labelTokens.length > 0 && labelTokens.length <= 3) {
    statements[0] = {
      ...main,
      tokens: [...main.tokens, ...labelTokens.map((token): Token => ({ ...token, role: 'label' }))],
    };
  }
  const terms = new Map<string, boolean | 'both'>();
  for (const { term, negated, role } of tokensIn(statements)) {
    if (role === 'label') continue;
    terms.set(term, (terms.get(term) ?? negated) === negated ? negated : 'both');
  }
  for (const { term } of labelTokens.concat(tokensIn(body))) if (!terms.has(term)) terms.set(term, 'both');
  return {
    wording: wordingOf(text),
    prose,
    statements,
    terms,
    exception: EXCEPTION.test(prose),
    opaque: /^\s*(?:\||```|~~~|<|!\[|@\S+$|`[^`]*`\W*$)/.test(text) || text.endsWith('?') || text.length > 3 * READ,
  };
}
