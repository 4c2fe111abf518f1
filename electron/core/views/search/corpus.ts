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

/** For each item, how good its best match of a term is, or 0; and the items that have one. */
interface Matches {
  readonly qualities: Float64Array;
  readonly items: number[];
}

/** A spelling, with the quality of a match that is a whole word, its start, or elsewhere in it. 0 passes over it. */
interface Form {
  readonly spelling: string;
  readonly whole: number;
  readonly start: number;
  readonly inside: number;
}

/** A term as it was typed, and then its stem if it has one. */
function formsOf(term: string): Form[] {
  const { whole, prefix, inside } = QUALITY;
  if (!isLetterAt(term, 0)) return [{ spelling: term, whole, start: whole, inside: whole }];
  const typed = { spelling: term, whole, start: prefix, inside: term.length > 3 ? inside : 0 };
  const stem = /^[a-z]+$/.test(term) ? stemmer(term).replace(/i$/, '') : term;
  if (stem === term || stem.length <= 2 || !term.startsWith(stem)) return [typed];
  return [typed, { spelling: stem, whole: QUALITY.stem, start: stem.length > 3 ? QUALITY.stem : 0, inside: 0 }];
}

/** Where each field starts, and then where the last one ends. */
function startsIn(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf(END); at >= 0; at = text.indexOf(END, at + 1)) starts.push(at + 1);
  return starts;
}

/**
 * Searches by scanning one folded string. Years of notes come to a few megabytes, which scan in milliseconds:
 * quicker than an inverted index loads, and with nothing to keep fresh.
 */
export class Corpus<Own extends Section> {
  private readonly text: string;
  /** Where each field of each item starts. */
  private readonly starts: readonly number[];
  /** For each item, its section's number; for each section, its first item's. */
  private readonly owners: Int32Array;
  private readonly firsts: number[] = [];

  constructor(private readonly sections: readonly Own[]) {
    this.text = sections.map(({ packed }) => packed).join('');
    const starts = (this.starts = startsIn(this.text));
    this.owners = new Int32Array((starts.length - 1) / FIELDS);
    let [item, end] = [0, 0];
    sections.forEach(({ packed }, section) => {
      const first = item;
      for (end += packed.length; starts[item * FIELDS]! < end;) item++;
      this.firsts.push(first);
      this.owners.fill(section, first, item);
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
      const { qualities, items } = this.match(term, spellings);
      const rarity = Math.log(1 + this.owners.length / (items.length + 1));
      items.forEach((item) => {
        scores[item]! += qualities[item]! * rarity;
        counts[item]!++;
      });
    }
    const having = (least: number) => {
      const found: number[] = [];
      for (let count = least; count <= terms.length; count++)
        for (let item = counts.indexOf(count); item >= 0; item = counts.indexOf(count, item + 1))
          if (accepts(sectionOf(item))) found.push(item);
      return found;
    };
    // A question in an unspaced script has pairs that straddle its words, and those match nothing.
    const share = terms.some(isUnspaced) ? 0.3 : 0.6;
    const answered = terms.length === 0 || counts.includes(terms.length);
    const phrase = fold(query).trim().replace(/\s+/g, ' ');
    // Whoever asks does not know the answer's words, so fewer of them are needed.
    const least = isQuestion(phrase)
      ? Math.ceil(terms.length * Math.min(share, 0.5))
      : Math.max(2, Math.ceil(terms.length * share));
    const found = having(answered ? Math.max(terms.length, 1) : least);
    for (const item of found) {
      const own = this.text.slice(this.starts[item * FIELDS], this.starts[item * FIELDS + 2]);
      const inOrder = terms.length > 1 && own.includes(phrase) ? 1.5 : 1;
      scores[item]! *= (inOrder * sectionOf(item).weight) / (1 + Math.log(1 + own.length / USUAL_LENGTH) / 4);
    }
    const best = found.sort((a, b) => scores[b]! - scores[a]! || a - b).slice(0, limit);
    return {
      spellings,
      items: best.map((item) => ({ section: sectionOf(item), index: item - this.firsts[this.owners[item]!]! })),
    };
  }

  private match(term: string, spellings: string[]): Matches {
    const matches: Matches = { qualities: new Float64Array(this.owners.length), items: [] };
    const found = this.scan(formsOf(term), matches);
    spellings.push(...found);
    // Slips are looked for only when the word as typed is nowhere, not even among the items that are left out.
    const isSlip = !found.includes(term) && isLetterAt(term, 0);
    for (const spelling of isSlip ? nearWords(term, this.text) : [])
      spellings.push(...this.scan([{ spelling, whole: QUALITY.slip, start: QUALITY.slip, inside: 0 }], matches));
    return matches;
  }

  /** Gives the spellings that matched. All start with the last, so one pass finds them all. */
  private scan(forms: readonly Form[], { qualities, items }: Matches): string[] {
    const { text, starts } = this;
    const shortest = forms.at(-1)!.spelling;
    const found = forms.map(() => false);
    let field = 0;
    for (let at = text.indexOf(shortest); at >= 0; at = text.indexOf(shortest, at + shortest.length)) {
      const opens = !isLetterAt(text, at - 1);
      let best = 0;
      for (let form = 0; form < forms.length; form++) {
        const { spelling, whole, start, inside } = forms[form]!;
        if (spelling.length > shortest.length && !text.startsWith(spelling, at)) continue;
        const quality = !opens ? inside : isLetterAt(text, at + spelling.length) ? start : whole;
        found[form] ||= quality > 0;
        best = Math.max(best, quality);
      }
      if (best === 0) continue;
      while (starts[field + 1]! <= at) field++;
      const item = Math.floor(field / FIELDS);
      if (qualities[item] === 0) items.push(item);
      qualities[item] = Math.max(qualities[item]!, best * FIELD_WEIGHTS[field % FIELDS]!);
    }
    return forms.filter((_, form) => found[form]).map(({ spelling }) => spelling);
  }
}
