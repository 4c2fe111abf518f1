import { z } from 'zod';
import { fitText } from '../diff/entry-changes';
import { CoppiceError } from '../errors';
import { readSettings, textsAbove } from '../health/consolidation/setting';
import type { Entry, ParsedFile } from '../markdown/document';
import { findSecretShapes, MASK } from '../safety/secret-shapes';
import { whyUnfaithful } from './facts';
import { checkEach, listsIn, numbering, promptOf, type Question, Refusal, refuseRisks } from './question';
import { keepsLayout, type Rewrite } from './rewrite';

export interface TightenBatch {
  readonly file: string;
  readonly parsed: ParsedFile;
  readonly entries: readonly Entry[];
  /** The entries that the person has pinned. */
  readonly pinned: ReadonlySet<Entry>;
  readonly mask: (text: string) => string;
  /** By how much the file should shrink. */
  readonly percent: number;
  readonly month: string;
}

const REWRITABLE = new Set(['item', 'paragraph', 'chunk']);

const taskOf = ({
  percent,
  month,
}: TightenBatch) => `You are tightening one file of the memory that a person's AI agents read. Say the same in fewer characters: aim to cut at least ${percent}% of the text, and lose no fact. It is now ${month}.

Give a rewrite for every entry that can be made shorter:
- Shorten: cut filler, articles, hedges, repetition, bold and whatever its headings already say. Terse notes are fine. Keep the entry's language and its own telling words; do not swap them for synonyms or abbreviations.
- Merge: join entries that overlap or share a subject, if they stand under the same "under" line. Numbered steps ("step") are never merged or split.
- Split: where an entry mixes a lasting fact with something whose date has passed, give two texts, the lasting fact and then the dated part, so that the person can retire the second.

A program checks each rewrite against the entries that it replaces, and throws it away unless all of this holds:
- Every path, file name, address, command, option, identifier and span in backticks is still there, letter for letter, and none is added. Words joined by a slash count as a path.
- So is every number, date and amount with its unit, written as it was, and every name: people, products, tools, and any other word with a capital that does not open a sentence.
- Every prohibition or negation (never, not, no, don't, avoid, without, and the like in any language) is still there and followed by the same words, and none is added. "only", "unless", "except" and "until" stay too.
- Nothing new is said, and something is left of every entry in "from". No entry is simply deleted.
- The result is shorter, unless it is a split.

Keep reasons and conditions, in fewer words. Each text in "into" is one entry, without its opening bullet or number. It may keep nested items on indented lines, and must not become a heading or end in a colon. Use each id at most once. Entries marked "fixed" stay as they are.`;

const SHAPE = `{"rewrites": [{"from": ["e1", "e2"], "into": ["..."]}]}`;

const given = z.object({ from: z.array(z.string()).min(1), into: z.array(z.string()).min(1).max(4) });

/** Asks for shorter entries. Null if none of them may be changed. */
export function tightenQuestion(batch: TightenBatch): Question<Rewrite> | null {
  const { file, parsed, entries, mask } = batch;
  const settings = readSettings(parsed);
  const ids = numbering('e', entries);
  const aboveOf = ({ first }: Entry) => textsAbove(settings[first]!);
  const blockOf = ({ first }: Entry) => parsed.blocks[first]!;
  const isStep = (entry: Entry) => /\d/.test(blockOf(entry).marker);

  function isFixed(entry: Entry): boolean {
    const { kind, generated } = blockOf(entry);
    const isPlain = entry.first === entry.last && !entry.wholeFile && REWRITABLE.has(kind) && !generated;
    // No proposal may hold a secret, so an entry with one keeps it by staying as it is.
    const hasSecret = [entry.text, ...aboveOf(entry)].some((text) => mask(text) !== text);
    return !isPlain || hasSecret || settings[entry.first]!.leads || batch.pinned.has(entry);
  }

  function fitted(text: string, entry: Entry): string {
    try {
      return fitText(text, blockOf(entry).kind);
    } catch (error) {
      throw error instanceof CoppiceError ? new Refusal(error.message) : error;
    }
  }

  function verify(item: z.output<typeof given>, taken: Set<Entry>): Rewrite {
    const from = [...new Set(item.from.map(ids.require))].sort((a, b) => a.first - b.first);
    const first = from[0]!;
    if (from.some(isFixed)) throw new Refusal('It changes an entry that has to stay as it is.');
    if (from.some((entry) => taken.has(entry))) throw new Refusal('Another rewrite already changes this entry.');
    if (from.some((entry) => aboveOf(entry).join('\n') !== aboveOf(first).join('\n')))
      throw new Refusal('It merges entries that stand under different headings.');
    if (from.some(isStep) && from.length + item.into.length > 2)
      throw new Refusal('It merges or splits numbered steps.');

    const [old, into] = [from.map(({ text }) => text), item.into.map((text) => fitted(text, first))];
    const [before, after] = [old.join('\n'), into.join('\n')];
    const unfaithful = whyUnfaithful(old, into, [settings[first.first]!.title, ...aboveOf(first)]);
    if (unfaithful) throw new Refusal(unfaithful);
    if (after.includes(MASK) || findSecretShapes(after).length > 0) throw new Refusal('It adds a secret.');
    refuseRisks(after, before);
    if (after.length >= before.length && into.length <= from.length) throw new Refusal('It is no shorter.');
    if (!keepsLayout(file, parsed, { from, into })) throw new Refusal('It would change how the entries round it read.');
    for (const entry of from) taken.add(entry);
    return { from, into };
  }

  if (entries.every(isFixed)) return null;
  const rows = entries.flatMap((entry, index) => {
    const marks = isFixed(entry) ? { fixed: true } : isStep(entry) ? { step: true } : {};
    const row = { id: ids.idOf(entry), text: mask(entry.text), ...marks };
    const isNewPlace = index === 0 || aboveOf(entry).join('\n') !== aboveOf(entries[index - 1]!).join('\n');
    return isNewPlace ? [{ under: aboveOf(entry).map(mask) }, row] : [row];
  });
  const heading = { file: mask(file), title: mask(settings[0]!.title) };
  return {
    prompt: promptOf(taskOf(batch), [heading, ...rows], SHAPE),
    check(answer) {
      const lists = listsIn(answer, 'rewrites');
      const taken = new Set<Entry>();
      const describe = ({ from, into }: z.output<typeof given>) => mask(ids.find(from[0]!)?.text ?? into[0]!);
      return lists && checkEach(lists.rewrites, given, describe, (item) => verify(item, taken));
    },
  };
}
