import { decisionSpans } from './decision-files/recognise';
import { dialectOf, GEMINI_HEADING, syntaxOf } from './dialect';
import type { Block, BlockKind, Dialect, Document, Entry, ParsedFile, Syntax } from './document';
import { hermesBlocks } from './hermes-blocks';
import { lineEndOf, textOf } from './lines';
import { markdownBlocks } from './markdown-blocks';
import { holdsContent } from './content';

/** One action looks at the same two or three texts many times over. */
const recent: Document[] = [];
const REMEMBERED = 8;

export function parseDocument(text: string, syntax: Syntax): Document {
  const known = recent.find((document) => document.syntax === syntax && document.text === text);
  if (known) return known;
  const blocks = syntax === 'hermes' ? hermesBlocks(text) : markdownBlocks(text);
  const document = { text, syntax, lineEnd: lineEndOf(text), blocks };
  if (blocks.length > REMEMBERED && recent.unshift(document) > REMEMBERED) recent.pop();
  return document;
}

/** OpenClaw's starter text: a label with no value, or a hint wholly in italics. */
const STARTER = /^(?:\*\*[^*\n]+:\*\*\s*(?:[_*]\([^\n]*\)[_*])?|_[^_\n]+_|\*\([^\n]*\)\*)$/;

/** What a block says of the list or the rows that follow it. */
function leadInOf({ kind, text }: Block, next: BlockKind): string | undefined {
  const lines = text.split('\n');
  if (next === 'row') return lines.at(-2);
  const last = lines.at(-1)!.trim();
  return next === 'item' && kind === 'paragraph' && /[:：][*_]*$|^\*\*[^*]+\*\*$/.test(last) ? last : undefined;
}

function blockEntries({ blocks }: Document, dialect: Dialect): Entry[] {
  let leadIn: string | undefined;
  return blocks.flatMap((block, index): Entry[] => {
    const previous = blocks[index - 1];
    if (previous && previous.kind !== block.kind) leadIn = leadInOf(previous, block.kind);
    if (!holdsContent(block) || block.generated || (dialect === 'openclaw' && STARTER.test(block.text))) return [];
    const entry = {
      text: block.text,
      line: block.line,
      headings: block.headings,
      ...(leadIn && { leadIn }),
      first: index,
      last: index,
    };
    return [
      block.kind === 'item' && block.headings.at(-1) === GEMINI_HEADING ? { ...entry, writtenBy: 'gemini' } : entry,
    ];
  });
}

function spanEntry({ text, blocks }: Document, first: number, last: number): Entry {
  const { start, line, headings, marker } = blocks[first] as Block;
  return { text: textOf(text.slice(start, blocks[last]!.end), marker), line, headings, first, last };
}

function entriesOf(document: Document, dialect: Dialect): Entry[] {
  const { blocks } = document;
  if (dialect === 'adr' || dialect === 'claude-topic') {
    const first = blocks.findIndex((block) => block.kind !== 'front-matter');
    return first < 0 ? [] : [{ ...spanEntry(document, first, blocks.length - 1), wholeFile: true }];
  }
  if (dialect !== 'decision-log') return blockEntries(document, dialect);
  const decisions = decisionSpans(document.text).flatMap(({ firstLine, lastLine }) => {
    const first = blocks.findIndex((block) => block.line >= firstLine);
    const last = blocks.findLastIndex((block) => block.line <= lastLine);
    return first < 0 || last < first ? [] : [spanEntry(document, first, last)];
  });
  // A log in a shape that nobody foresaw is still a list of entries.
  return decisions.length ? decisions : blockEntries(document, dialect);
}

export function parseFile(path: string, text: string): ParsedFile {
  const document = parseDocument(text, syntaxOf(path, text));
  const dialect = dialectOf(path, document);
  return { ...document, dialect, entries: entriesOf(document, dialect) };
}
