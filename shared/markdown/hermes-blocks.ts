import type { Block } from './document';
import { lineStarts, textOf } from './lines';

export const HERMES_DELIMITER = '\n§\n';

/** The chunks between lines that hold only `§`, trimmed, without the empty ones. */
export function hermesBlocks(text: string): Block[] {
  const starts = lineStarts(text);
  const blocks: Block[] = [];
  let open: { start: number; end: number; line: number } | null = null;
  const close = () => {
    if (open)
      blocks.push({
        ...open,
        kind: 'chunk',
        text: textOf(text.slice(open.start, open.end), ''),
        marker: '',
        headings: [],
      });
    open = null;
  };
  starts.forEach((start, index) => {
    const line = text.slice(start, starts[index + 1]).trimEnd();
    if (line === '§') close();
    else if (line !== '') open = { start, line: index + 1, ...open, end: start + line.length };
  });
  close();
  return blocks;
}
