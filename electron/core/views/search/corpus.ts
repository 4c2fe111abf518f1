import { stemmer } from 'stemmer';
import { fold } from '#shared/fold';
import { isQuestion } from './questions';
import { isLetterAt, isUnspaced, nearWords, pairsOf, termsOf } from './words';

export interface Searchable {
  /** A match here counts for more. */
  readonly title?: string;
  readonly text: string;
  /** Its file's name, its headings or its project. A match here counts for less. */
  readonly around?: string;
}

/** Items that are ranked and filtered alike, such as the entries of one file. */
export interface Section {
  /** What `pack` made of them. */
  readonly packed: string;
  /** Scales their scores. */
  readonly weight: number;
}

export interface Ranked<Own> {
  /** Each item's section, and its place there. */
  readonly items: readonly { readonly section: Own; readonly index: number }[];
  /** The folded spellings that matched, for marking. */
  readonly spellings: readonly string[];
}

/** Ends each field. JSON needs no escape for it, which keeps a stored copy quick to read. */
const END = '\u007f';

/** Items in the form in which they are searched, and may be stored. */
export function pack(items: readonly Searchable[]): string {
  const field = (text = '') => fold(text).replaceAll(END, ' ').replaceAll('\n', ' ') + END;
  return items.map(({ title, text, around }) => field(title) + field(text) + field(around)).join('');
}

const QUALITY = { whole: 1, prefix: 0.7, stem: 0.65, slip: 0.5, inside: 0.3 };
const FIELD_WEIGHTS = [2, 1, 0.4];
const FIELDS = FIELD_WEIGHTS.length;
const USUAL_LENGTH = 120;

/** For each item that has a term, how good its best match is. */
type Matches = Map<number, number>;

/**
 * Searches by scanning one folded string. Years of notes come to a few megabytes, which scan in milliseconds:
 * quicker than an inverted index loads, and with nothing to keep fresh.
 */
export class Corpus<Own extends Section> {
  private readonly text: string;
  /** Where each field of each item starts. */
  private readonly starts = [0];
  /** For each item, its section's number; for each section, its first item's. */
  private readonly owners: number[] = [];
  private readonly firsts: number[] = [];

  constructor(private readonly sections: readonly Own[]) {
    const { starts, owners, firsts } = this;
    const text = (this.text = sections.map(({ packed }) => packed).join(''));
    let start = 0;
    let end = 0;
    sections.forEach(({ packed }, section) => {
      firsts.push(owners.length);
      for (end += packed.length; start < end;) {
        starts.push((start = text.indexOf(END, start) + 1 || end));
        if (starts.length % FIELDS === 1) owners.push(section);
      }
    });
  }

  /** Best first. Items with every word; failing that, those with most. */
  search(query: string, accepts: (section: Own) => boolean, limit = Infinity): Ranked<Own> {
    const sectionOf = (item: number) => this.sections[this.owners[item]!]!;
    const spellings: string[] = [];
    const terms = termsOf(query).flatMap((term) =>
      isUnspaced(term) && term.length > 2 && !this.text.includes(term) ? pairsOf(term) : term,
    );
    const scores = new Float64Array(this.owners.length);
    const counts = new Uint16Array(this.owners.length);
    for (const term of terms) {
      const matches = this.match(term, spellings);
      const rarity = Math.log(1 + this.owners.length / (matches.size + 1));
      for (const [item, quality] of matches) {
        scores[item]! += quality * rarity;
        counts[item]!++;
      }
    }
    const having = (least: number) => {
      const found: number[] = [];
      counts.forEach((count, item) => count >= least && accepts(sectionOf(item)) && found.push(item));
      return found;
    };
    const complete = having(Math.max(terms.length, 1));
    // A question in an unspaced script has pairs that straddle its words, and those match nothing.
    const share = terms.some(isUnspaced) ? 0.3 : 0.6;
    const answered = terms.length === 0 || counts.includes(terms.length);
    const phrase = fold(query).trim().replace(/\s+/g, ' ');
    // Whoever asks does not know the answer's words, so fewer of them are needed.
    const least = isQuestion(phrase)
      ? Math.ceil(terms.length * Math.min(share, 0.5))
      : Math.max(2, Math.ceil(terms.length * share));
    const found = answered ? complete : having(least);
    for (const item of found) {
      const own = this.text.slice(this.starts[item * FIELDS], this.starts[item * FIELDS + 2]);
      const inOrder = terms.length > 1 && own.includes(phrase) ? 1.5 : 1;
      scores[item]! *= (inOrder * sectionOf(item).weight) / (1 + Math.log(1 + own.length / USUAL_LENGTH) / 4);
    }
    const best = found.sort((a, b) => scores[b]! - scores[a]!).slice(0, limit);
    return {
      spellings,
      items: best.map((item) => ({ section: sectionOf(item), index: item - this.firsts[this.owners[item]!]! })),
    };
  }

  private match(term: string, spellings: string[]): Matches {
    const matches: Matches = new Map();
    const scan = (spelling: string, judge: (opens: boolean, closes: boolean) => number) => {
      if (this.scan(spelling, judge, matches)) spellings.push(spelling);
    };
    const anywhere = !isLetterAt(term, 0);
    scan(term, (opens, closes) => {
      if (anywhere || (opens && closes)) return QUALITY.whole;
      if (opens) return QUALITY.prefix;
      return term.length > 3 ? QUALITY.inside : 0;
    });
    // Slips are looked for only when the word as typed is nowhere, not even among the items that are left out.
    const isSlip = matches.size === 0 && !anywhere;
    const stem = /^[a-z]+$/.test(term) ? stemmer(term).replace(/i$/, '') : term;
    if (stem !== term && stem.length > 2 && term.startsWith(stem)) {
      scan(stem, (opens, closes) => (opens && (closes || stem.length > 3) ? QUALITY.stem : 0));
    }
    for (const word of isSlip ? nearWords(term, this.text) : []) scan(word, (opens) => (opens ? QUALITY.slip : 0));
    return matches;
  }

  private scan(spelling: string, judge: (opens: boolean, closes: boolean) => number, matches: Matches): boolean {
    const { text, starts } = this;
    let field = 0;
    let found = false;
    for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
      const quality = judge(!isLetterAt(text, at - 1), !isLetterAt(text, at + spelling.length));
      if (quality === 0) continue;
      while (starts[field + 1]! <= at) field++;
      const item = Math.floor(field / FIELDS);
      matches.set(item, Math.max(matches.get(item) ?? 0, quality * FIELD_WEIGHTS[field % FIELDS]!));
      found = true;
    }
    return found;
  }
}
