import type { Turn } from './session';

export type Part = Pick<Turn, 'kind' | 'text'>;

const FENCE = /^\s*(?:```|~~~)(?!.*```)/;
const LIST_ITEM = /^\s*(?:[-*]|\d{1,2}[.)]) {1,2}\S/;
const LEAD_IN = /[:：]\s*$/;
const LONGEST_REMARK = 400;
const LOOKED_AT = 300;

/** How programs' lines start or end, and people's seldom do. */
const OUTPUT = new RegExp(
  [
    /^\s*(?:[$>%] |[\u2190-\u21ff\u2300-\u23ff\u2500-\u25ff\u2713-\u276f\u2a2f]|[=+-]{3}|@@ |[+-] {3}|[+-]\t|\/\/)/,
    /^\s*(?:\[[^\]]{1,40}\][ :]|\d{4}[-/]\d\d[-/]\d\d[T ]\d|\d\d:\d\d:\d\d|at \S+.*:\d+|File ".*", line \d)/,
    /^\s*(?:\w*(?:Error|Exception)|error|fatal|panic|warning|remote|hint)(?:\[\w+\])?: /,
    /^\s*(?:Traceback \(|npm (?:ERR!|error|warn)|(?:FAIL|FAILED|PASS|ERROR|WARN|INFO|DEBUG)\b)/,
    /^\s*\S+\.\w{1,5}(?::\d+|\(\d+,\d+\))[:\d]*:/,
    /[{};]\s*$|\S {4,}\S|\S {8,}$|\S\t/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

function isOutput(line: string, isInList: boolean): boolean {
  const start = line.slice(0, LOOKED_AT);
  if (LIST_ITEM.test(start)) return false;
  return OUTPUT.test(start) || (!isInList && /^(?: {2}|\t)/.test(start));
}

interface Block {
  /** Where it starts in the message. */
  readonly start: number;
  readonly isFenced: boolean;
  readonly lines: string[];
}

/** Paragraphs and fenced code. */
function blocksOf(message: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let start = 0;
  for (const line of message.split('\n')) {
    const isFence = FENCE.test(line);
    if (open?.isFenced) {
      open.lines.push(line);
      if (isFence) open = undefined;
    } else if (line.trim() === '') open = undefined;
    else if (open && !isFence) open.lines.push(line);
    else blocks.push((open = { start, isFenced: isFence, lines: [line] }));
    start += line.length + 1;
  }
  return blocks;
}

/** For each line of a paragraph, whether it lies between the first and the last that a program wrote. */
function outputLines({ lines, isFenced }: Block): boolean[] {
  let isInList = false;
  const found = lines.map((line) => isFenced || isOutput(line, (isInList ||= LIST_ITEM.test(line))));
  const [first, last] = [found.indexOf(true), found.lastIndexOf(true)];
  // Of the lines round some output, only the paragraph's first and last can be remarks on it.
  const [from, to] = [first > 1 ? 1 : first, last < lines.length - 2 ? lines.length - 2 : last];
  return lines.map((_, index) => first >= 0 && index >= from && index <= to);
}

/**
 * Splits a message into what the person wrote and what they pasted, by its layout alone and so in any language. Pasted
 * are fenced code, a program's output, and what a line that ends in a colon leads into, unless that is a list or one
 * short closing remark. Each part is an exact piece of the message.
 */
export function splitPasted(message: string): Part[] {
  if (!message.trim().includes('\n')) return [{ kind: 'person', text: message.trim() }];
  const blocks = blocksOf(message);
  const runs: { kind: Part['kind']; start: number }[] = [];
  let quoting: 'no' | 'next' | 'yes' = 'no';
  for (const block of blocks) {
    const output = outputLines(block);
    let { start } = block;
    for (const [index, line] of block.lines.entries()) {
      const isRemark: boolean =
        block === blocks.at(-1) &&
        index === block.lines.length - 1 &&
        (index === 0 || quoting === 'next') &&
        line.length < (quoting === 'next' ? LONGEST_REMARK / 2 : LONGEST_REMARK);
      if (quoting === 'next') quoting = LIST_ITEM.test(line) || block.isFenced ? 'no' : 'yes';
      const kind = output[index] || (quoting === 'yes' && !isRemark) ? 'pasted' : 'person';
      if (kind === 'person' && LEAD_IN.test(line.slice(-LOOKED_AT))) quoting = 'next';
      if (runs.at(-1)?.kind !== kind) runs.push({ kind, start });
      start += line.length + 1;
    }
  }
  return runs.map(({ kind, start }, index) => {
    const text = message.slice(start, runs[index + 1]?.start).trimEnd();
    return { kind, text: kind === 'person' ? text.trimStart() : text };
  });
}
