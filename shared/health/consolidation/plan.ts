import { groupBy } from '../../collections';
import type { ConsolidationStep, Flag } from '../../contract/health';
import { applyChanges } from '../../diff/apply';
import { addition, removal, replacement } from '../../diff/entry-changes';
import type { Entry, ParsedFile } from '../../markdown/document';
import { type Limit, measure, TIGHT } from '../budget/budget';
import { deadlineOf } from '../expiry/expiry';
import { holdsPointer, pointersOf } from '../pointers';
import { foldLines, logLineOf } from './log-lines';
import { canMove, linkTo, narrownessOf, overflowOf, withOverflow } from './overflow';

const TARGET = 0.55;
/** Moving more than is needed costs the agent what it could have kept. */
const FLOOR = 0.45;

export interface Candidate extends Entry {
  readonly pinned: boolean;
  readonly flags: readonly Flag[];
  /** Where a copy that says all of it stays, such as "line 4". */
  readonly keptAt: string | null;
}

export interface Subject {
  readonly file: string;
  readonly parsed: ParsedFile;
  readonly entries: readonly Candidate[];
  readonly limits: readonly Limit[];
  readonly overflowText: string | null;
  /** The memory's folder as `~/…`, if a link from this file needs it. */
  readonly home: string | null;
}

export interface Plan {
  readonly text: string;
  readonly overflow: { readonly file: string; readonly text: string } | null;
  readonly steps: readonly ConsolidationStep[];
}

interface Edit extends Pick<ConsolidationStep, 'action' | 'why'> {
  /** The text that takes the entry's place. */
  readonly becomes?: string;
}

const MEANWHILE = /\b(?:mean(?:while|time)|until then|till then|(?:during|in) that (?:time|period))\b/i;

/** A date that was counted from the day of writing is a guess, and a sentence with no deadline may outlive the rest. */
function isPlainlyOver(text: string): boolean {
  const deadlineIn = (words: string) => deadlineOf(words, new Date(0));
  const sentences = text.split(/[.;!?]\s+(?=\D)|[。；！？](?=.)/);
  const isAllDated = sentences.length === 1 || sentences.every((own) => deadlineIn(own) || MEANWHILE.test(own));
  return text.length <= 400 && !/\n\s*(?:[-*+]|\d+\.|\n)/.test(text) && isAllDated && !deadlineIn(text)?.counted;
}

function editsByRule({ entries }: Subject): Map<Candidate, Edit> {
  const edits = new Map<Candidate, Edit>();
  const free = entries.filter(({ pinned, wholeFile }) => !pinned && !wholeFile);
  const logs = free.flatMap((entry) => {
    const line = logLineOf(entry.text);
    return line ? [{ entry, line }] : [];
  });
  for (const group of groupBy(logs, ({ entry, line }) => `${entry.headings.join('\n')}\n${line.event}`).values()) {
    if (new Set(group.map(({ entry }) => entry.text)).size < 2) continue;
    const becomes = foldLines(group.map(({ line }) => line));
    const latest = group.findLast(({ line }) => becomes.startsWith(line.text))!;
    for (const { entry } of group) {
      edits.set(entry, {
        action: 'folded',
        why: `${group.length} lines record the same event.`,
        ...(entry === latest.entry && { becomes }),
      });
    }
  }
  const expiry = ({ flags }: Candidate) => flags.find(({ kind }) => kind === 'expired');
  for (const entry of free) {
    if (entry.keptAt && !edits.has(entry))
      edits.set(entry, { action: 'duplicate', why: `The same is said at ${entry.keptAt}.` });
  }
  const staying = entries
    .filter((entry) => !expiry(entry) && !edits.has(entry))
    .map(({ text }) => text)
    .join('\n');
  for (const entry of free) {
    const flag = expiry(entry);
    // An expired entry with the only copy of a pointer is left for the person, or moved.
    if (
      flag &&
      !edits.has(entry) &&
      isPlainlyOver(entry.text) &&
      pointersOf(entry.text).every((pointer) => holdsPointer(staying, pointer))
    ) {
      edits.set(entry, { action: 'expired', why: flag.message });
    }
  }
  return edits;
}

function textAfter({ file, parsed }: Subject, edits: ReadonlyMap<Candidate, Edit>, link: string | null): string {
  const changes = [...edits]
    .sort(([a], [b]) => a.first - b.first)
    .flatMap(([entry, { becomes }]) =>
      becomes ? replacement(file, parsed, entry, becomes) : removal(file, parsed, entry),
    );
  return (
    applyChanges(file, parsed.text, link ? [...changes, addition(file, parsed, link)] : changes, parsed.syntax).text ??
    ''
  );
}

/** Moves entries, flagged and narrow ones first, until the file is at the target. */
function moveOut(subject: Subject, edits: Map<Candidate, Edit>, link: string | null): void {
  const { parsed, limits } = subject;
  const sizes = (text: string) => limits.map((limit) => measure({ text, syntax: parsed.syntax }, limit) / limit.limit);
  // An entry takes its line end or delimiter with it; the estimate is put right after each round.
  const sizesOf = ({ first, last }: Entry) =>
    sizes(
      `${parsed.text.slice(parsed.blocks[first]!.start, parsed.blocks[last]!.end)}${parsed.syntax === 'hermes' ? '...' : '\n'}`,
    );
  const flagged = ({ flags }: Candidate) => flags.some(({ kind }) => kind !== 'unconfirmed');
  const waiting = subject.entries
    .filter((entry) => !entry.pinned && !edits.has(entry) && canMove(subject.file, parsed, entry))
    .map((entry) => ({
      entry,
      size: sizesOf(entry),
      rank: (flagged(entry) ? 100 : entry.flags.length) + narrownessOf(entry.text),
    }))
    .sort((a, b) => b.rank - a.rank);
  const isOver = (shares: number[]) => waiting.length > 0 && Math.max(...shares) > TARGET;
  for (let left = sizes(textAfter(subject, edits, link)); isOver(left); left = sizes(textAfter(subject, edits, link))) {
    while (isOver(left)) {
      const less = (size: number[]) => left.map((share, at) => share - size[at]!);
      const { entry, size } = waiting.splice(
        Math.max(
          0,
          waiting.findIndex((next) => Math.max(...less(next.size)) >= FLOOR),
        ),
        1,
      )[0]!;
      edits.set(entry, { action: 'moved', why: entry.flags.find(({ kind }) => kind !== 'unconfirmed')?.message ?? '' });
      left = less(size);
    }
  }
}

/** Shrinks one file by rule. The plan proves nothing about itself: pass it to the verifier. */
export function planFile(subject: Subject): Plan {
  const { file, parsed, limits } = subject;
  const edits = editsByRule(subject);
  let text = edits.size > 0 ? textAfter(subject, edits, null) : parsed.text;
  let overflow: Plan['overflow'] = null;
  if (limits.some((limit) => measure({ text, syntax: parsed.syntax }, limit) > TIGHT * limit.limit)) {
    const path = overflowOf(file);
    const link = linkTo(path, file, subject.home);
    const needed = text.includes(link) || text.includes(linkTo(path, file, null)) ? null : link;
    const withMoves = new Map(edits);
    moveOut(subject, withMoves, needed);
    const shorter = textAfter(subject, withMoves, needed);
    if (shorter.length < text.length) {
      const moved = subject.entries.filter((entry) => withMoves.get(entry)?.action === 'moved');
      for (const entry of moved) edits.set(entry, withMoves.get(entry)!);
      text = shorter;
      overflow = { file: path, text: withOverflow(path, subject.overflowText, file, moved) };
    }
  }
  const steps = subject.entries.flatMap((entry) => {
    const edit = edits.get(entry);
    return edit ? [{ file, action: edit.action, text: entry.text, why: edit.why }] : [];
  });
  return { text, overflow, steps };
}
