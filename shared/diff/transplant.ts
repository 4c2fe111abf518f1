import { CoppiceError } from '../errors';
import { fold } from '../fold';
import { GEMINI_HEADING } from '../markdown/dialect';
import type { Block, Document, Entry, ParsedFile } from '../markdown/document';
import { findFrames } from '../markdown/frames';
import { BOM, toLineFeeds } from '../markdown/lines';
import { parseFile } from '../markdown/parse';
import { applyAll } from './apply';
import { sourceOf } from './change';
import { addition } from './entry-changes';

type Piece = Pick<Block, 'kind' | 'text' | 'heading'>;

/** An entry, with the headings, lead-in and table head that give it its meaning. */
export interface Cutting {
  readonly frames: readonly Piece[];
  readonly kind: Block['kind'];
  readonly text: string;
}

/** The index of the heading that names the file and no section of it, or -1. */
function titleOf({ blocks }: Document): number {
  const tops = blocks.flatMap(({ heading }, index) => (heading?.level === 1 ? index : []));
  return tops.length === 1 && blocks.findIndex(({ heading }) => heading) === tops[0] ? tops[0]! : -1;
}

/** Text that was a whole file or a chunk of Hermes' becomes a list item, which can hold any blocks and be one entry. */
export const looseCutting = (text: string): Cutting => ({
  frames: [],
  kind: 'item',
  text: text.replace(/\n(?=.)/g, '\n  '),
});

export function cuttingOf(source: ParsedFile, entry: Entry): Cutting {
  const { kind } = source.blocks[entry.first]!;
  if (entry.wholeFile || kind === 'chunk') return looseCutting(entry.text);
  const title = titleOf(source);
  const frames = findFrames(source)
    [entry.first]!.filter((index) => index !== title)
    .map((index) => source.blocks[index]!)
    .filter(({ heading }) => heading?.title !== GEMINI_HEADING);
  // An indented code block needs the indent that its text lacks.
  return {
    frames,
    kind,
    text: kind === 'code' ? toLineFeeds(sourceOf(source, source.blocks[entry.first]!)) : entry.text,
  };
}

const keyOf = ({ heading, text }: Piece) => (heading ? `#${fold(heading.title)}` : text);
const isSame = (one: readonly string[], other: readonly string[]) => one.join('\0') === other.join('\0');

/** Where a cutting goes: after which block, below which heading level, and with which frames still to write. */
function findPlace(target: Document, { frames }: Cutting) {
  const { blocks } = target;
  const title = titleOf(target);
  const all = findFrames(target);
  const above = all.map((own) => own.filter((index) => index !== title).map((index) => keyOf(blocks[index]!)));
  const wanted = frames.map(keyOf);
  const holderOf = (depth: number) =>
    blocks.findIndex(
      (block, index) =>
        index !== title && !block.generated && isSame([...above[index]!, keyOf(block)], wanted.slice(0, depth)),
    );
  let depth = wanted.length;
  while (depth > 0 && holderOf(depth) < 0) depth--;
  const holder = depth > 0 ? holderOf(depth) : title;
  const missing = frames.slice(depth);
  const inside = blocks.flatMap((_, index) =>
    index > holder && (depth === 0 || all[index]!.includes(holder)) ? index : [],
  );
  const levels = inside.flatMap((index) => blocks[index]!.heading?.level ?? []);
  const level = levels.length > 0 ? Math.min(...levels) : (blocks[holder]?.heading?.level ?? 1) + 1;
  if (missing[0]?.heading) return { after: inside.at(-1) ?? holder, missing, level };

  // Below a later heading, or in another lead-in's list, the entry would mean something else.
  const openers = new Set(all.flat());
  const mates = inside.filter(
    (index) => isSame(above[index]!, wanted.slice(0, depth)) && !blocks[index]!.heading && !openers.has(index),
  );
  let after = mates.at(-1) ?? holder;
  while (blocks[after + 1]?.kind === 'code') after++;
  return { after, missing, level };
}

function insert(target: Document, cutting: Cutting): string {
  const { after, missing, level } = findPlace(target, cutting);
  const [previous, next] = [target.blocks[after], target.blocks[after + 1]];
  const bullet = /^[-*+] $/.test(previous?.marker ?? '') ? previous!.marker : '- ';
  const written = ({ kind, text, heading }: Piece, depth: number) =>
    heading ? `${'#'.repeat(Math.min(6, level + depth))} ${heading.title}` : (kind === 'item' ? bullet : '') + text;
  const gap = (upper: Piece | undefined, lower: Piece) =>
    !upper ? '' : lower.kind === 'row' || (lower.kind === 'item' && upper.kind === 'item') ? '\n' : '\n\n';
  const pieces: Piece[] = [...missing, cutting];
  const added = pieces.map((piece, at) => gap(pieces[at - 1] ?? previous, piece) + written(piece, at)).join('');
  const at = previous?.end ?? (target.text.startsWith(BOM) ? 1 : 0);
  const rest = target.text.slice(at);
  const breaks = /^\s*/.exec(rest)![0].split('\n').length - 1;
  const closing = '\n'.repeat(Math.max(0, (next ? gap(cutting, next).length : Number(!previous)) - breaks));
  return target.text.slice(0, at) + (added + closing).replaceAll('\n', target.lineEnd) + rest;
}

const meaningOf = ({ text, headings, leadIn }: Entry) => JSON.stringify([text, headings, leadIn]);

/** A file's text with the cutting under its own headings, which are added where they are missing. */
export function transplant(file: string, text: string, cutting: Cutting): string {
  const target = parseFile(file, text);
  if (target.syntax === 'hermes') {
    const said = [...cutting.frames.filter(({ heading }) => !heading), cutting].map((piece) => piece.text).join('\n');
    return applyAll(file, text, [addition(file, target, said)])!;
  }
  const grown = insert(target, cutting);
  const { entries } = parseFile(file, grown);
  const meanings = new Set(entries.map(meaningOf));
  if (
    entries.some((entry) => entry.text === cutting.text.trim()) &&
    target.entries.every((old) => meanings.has(meaningOf(old)))
  )
    return grown;
  throw new CoppiceError(
    'changes-meaning',
    `In ${file} the entry would run into the text round it, so nothing was done.`,
    'Add the text to that file yourself.',
  );
}

/** The entry of a file that says what the cutting says, under the same lead-in. */
export function findTwin<Own extends Entry>(
  target: ParsedFile & { readonly entries: readonly Own[] },
  cutting: Cutting,
  keyOfText: (text: string) => string,
): Own | undefined {
  const openers = ({ frames }: Cutting) => frames.filter(({ heading }) => !heading).map(keyOf);
  const entries: readonly Own[] = target.entries;
  return entries.find(
    (entry) =>
      keyOfText(entry.text) === keyOfText(cutting.text) && isSame(openers(cuttingOf(target, entry)), openers(cutting)),
  );
}
