import { z } from 'zod';
import { groupBy } from '../collections';
import type { Flag, FlagKind } from '../contract/health';
import { checkEach, listsIn, numbering, promptOf, type Question, Refusal, refuseRisks, shown } from './question';

/** The kinds that can be judged from the text. The others rest on files and records that the model does not see. */
const KINDS = ['duplicate', 'contradiction', 'overtaken', 'log', 'finished', 'snapshot', 'expired'] as const;

export const isJudgeable = (kind: FlagKind) => KINDS.some((known) => known === kind);
export const isPair = (kind: FlagKind) => kind === 'duplicate' || kind === 'contradiction';

/** An entry as the model is to see it. Every text but `file` is masked. */
export interface ShownEntry {
  readonly id: string;
  readonly file: string;
  readonly text: string;
  /** Its headings and lead-in. */
  readonly under: readonly string[];
  /** The day on which its text last changed. */
  readonly changed: string;
  /** The rules' flags that the model may confirm or clear. */
  readonly flags: readonly Pick<Flag, 'kind' | 'other'>[];
}

/** What the assistant holds of one entry: that it is stale, or that one of the rules' flags on it is wrong. */
export interface Opinion extends Pick<Flag, 'kind' | 'other' | 'quote'> {
  readonly id: string;
  readonly verdict: 'stale' | 'fine';
  readonly why: string;
}

export interface OpinionBatch {
  readonly judged: readonly ShownEntry[];
  /** Entries that the judged ones are only compared with. */
  readonly beside: readonly ShownEntry[];
  /** A month, since a day would make every kept answer useless overnight. */
  readonly month: string;
  readonly describeFile: (file: string) => object;
  readonly areReadTogether: (one: string, other: string) => boolean;
}

const taskOf = (
  month: string,
) => `You are reviewing the memory that a person's AI agents read. Each entry costs attention in every session, and a false one does harm. Find the entries that the person would be glad to take out or correct. It is now ${month}.

Go through every entry, reading it with the headings that it stands under, and list it as stale if it is one of these:

- duplicate: another entry says the same thing, in any words, and one agent reads both, as when an index repeats its topic file or a rule stands in two files. One of the two could go with nothing lost. Not duplicates: entries that share a subject, a formula or a path and say different things; parallel definitions; steps of a procedure; the same words under headings about different things.
- contradiction: another entry cannot be true, or be obeyed, together with it. Rules for different cases, and a rule with its stated exception, do not contradict.
- overtaken: a later entry shows that it is no longer true. What it describes was removed, renamed or replaced; what it plans or lists as open has been delivered; a newer focus or value has taken its place. The two often share no wording, so compare what they mean, and use the dates. List the outdated entry, with the later one as "other".
- log: it only reports work that was done or something that happened, as a changelog would, and tells a future session nothing about how to act.
- finished: a task, fault, plan or goal that is over: ticked, struck through, resolved, completed or deleted.
- snapshot: a count, price, line number or state of work ("pending", "in progress") that held on one day and has gone, or will soon go, out of date.
- expired: it held until a date that has passed.

Leave alone whatever still guides an agent: rules, preferences, lessons (also under a dated heading or beside a resolved incident), decisions with their reasons, descriptions of how the system or product is now (also under a heading such as "Implemented"), limits and settings, open to-dos, warnings not to bring something back, and links to other files. Age alone is no fault. Work history comes in runs: list each entry of such a run. If in doubt, leave an entry out, since a wrong flag is worse than a missed one.

Simple rules have already marked some entries as "flagged". They are often right and sometimes wrong. Decide each one yourself: list it under "stale" if it is stale in any way, and under "cleared" if it should stay as it is. An entry marked "beside" is only there to compare with: name it as "other" and do not judge it.

List a pair once. A "quote" is a few consecutive words copied exactly, with their punctuation and Markdown signs, from the text of that entry. "other" and "otherQuote" are for duplicate, contradiction and overtaken only. "why" is one short sentence for the person, with no ids in it.`;

const SHAPE = `{"stale": [{"id": "e1", "kind": "overtaken", "quote": "...", "other": "e2", "otherQuote": "...", "why": "..."}], "cleared": [{"id": "e3", "quote": "...", "why": "..."}]}`;

const cleared = z.object({ id: z.string(), quote: z.string().trim().min(1), why: z.string().trim().min(1) });
const stale = cleared.extend({ kind: z.enum(KINDS), other: z.string().nullish(), otherQuote: z.string().nullish() });

/** The words as they stand in the entry or above it. Only the white space between them may differ. */
function exactQuote({ text, under }: ShownEntry, quote: string): string {
  const words = quote.trim().slice(0, 2000).split(/\s+/);
  const pattern = new RegExp(words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('\\s+'));
  const found = [text, ...under].map((own) => pattern.exec(own)?.[0]).find(Boolean);
  if (!found) throw new Refusal(`Its quote “${shown(quote, 60)}” is not in the entry.`);
  return found;
}

function reasonOf(why: string): string {
  refuseRisks(why);
  return shown(why, 300);
}

/** Asks which entries are stale. Each item of its answer gives the opinions on the entries that it concerns. */
export function opinionQuestion(batch: OpinionBatch): Question<Opinion[]> {
  const files = groupBy([...batch.judged, ...batch.beside], ({ file }) => file);
  const entries = [...files.values()].flat();
  const ids = numbering('e', entries);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const judged = new Set(batch.judged);
  // A pair cannot be judged from one of its sides.
  const flagsOf = (entry: ShownEntry) =>
    judged.has(entry) ? entry.flags.filter(({ other }) => other === null || byId.has(other)) : [];

  function rowsOf(entry: ShownEntry, previous: ShownEntry | undefined): object[] {
    const flagged = flagsOf(entry).map(({ kind, other }) => (other ? `${kind} (${ids.idOf(byId.get(other)!)})` : kind));
    const { under, changed, text } = entry;
    const marks = { ...(flagged.length > 0 && { flagged }), ...(!judged.has(entry) && { beside: true }) };
    const row = { id: ids.idOf(entry), changed, text, ...marks };
    return under.join('\n') === (previous?.under.join('\n') ?? '') ? [row] : [{ under }, row];
  }

  function verifyStale(given: z.output<typeof stale>): Opinion[] {
    const { kind } = given;
    const entry = ids.require(given.id);
    const own = { verdict: 'stale', kind, why: reasonOf(given.why) } as const;
    const first = { ...own, id: entry.id, quote: exactQuote(entry, given.quote), other: null };
    const needsOther = isPair(kind) || kind === 'overtaken';
    if (needsOther && !(given.other && given.otherQuote?.trim()))
      throw new Refusal('It does not name and quote the other entry.');
    const other = needsOther ? ids.require(given.other!) : null;
    if (!judged.has(entry) && !(isPair(kind) && judged.has(other!)))
      throw new Refusal('It judges an entry that was only sent for comparison.');
    if (!other) return [first];
    if (other === entry) throw new Refusal('It pairs an entry with itself.');
    if (!batch.areReadTogether(entry.file, other.file)) throw new Refusal('No agent reads both entries.');
    const second = { ...own, id: other.id, quote: exactQuote(other, given.otherQuote!), other: entry.id };
    return [{ ...first, other: other.id }, ...(isPair(kind) ? [second] : [])];
  }

  function verifyCleared(given: z.output<typeof cleared>): Opinion[] {
    const entry = ids.require(given.id);
    const own = {
      verdict: 'fine',
      id: entry.id,
      quote: exactQuote(entry, given.quote),
      why: reasonOf(given.why),
    } as const;
    if (flagsOf(entry).length === 0) throw new Refusal('It clears an entry that has no flag to clear.');
    return flagsOf(entry).flatMap(({ kind, other }) => [
      { ...own, kind, other },
      ...(isPair(kind) ? [{ ...own, kind, id: other!, other: entry.id, quote: '' }] : []),
    ]);
  }

  const data = [...files].flatMap(([file, own]) => [
    batch.describeFile(file),
    ...own.flatMap((entry, index) => rowsOf(entry, own[index - 1])),
  ]);
  const describe = ({ id, quote }: z.output<typeof cleared>) => ids.find(id)?.text ?? quote;
  return {
    prompt: promptOf(taskOf(batch.month), data, SHAPE),
    check(answer) {
      const lists = listsIn(answer, 'stale', 'cleared');
      if (!lists) return null;
      const both = [
        checkEach(lists.stale, stale, describe, verifyStale),
        checkEach(lists.cleared, cleared, describe, verifyCleared),
      ];
      return { passed: both.flatMap(({ passed }) => passed), dropped: both.flatMap(({ dropped }) => dropped) };
    },
  };
}
