import type { Nodes, Parent, PhrasingContent, Root } from 'mdast';

const LETTER = /[\p{L}\p{N}]/u;

/** Where a quote starts, for choice as whole words: "no" in "note" is not what was meant. */
function startOf(quote: string, source: string): number {
  for (let at = source.indexOf(quote); at >= 0; at = source.indexOf(quote, at + 1))
    if (!LETTER.test(source.charAt(at - 1) + source.charAt(at + quote.length))) return at;
  return source.indexOf(quote);
}

const marked = (node: PhrasingContent): PhrasingContent => ({
  type: 'emphasis',
  data: { hName: 'mark' },
  children: [node],
});

/** A remark plugin that highlights what a stretch of the source is drawn as. The stretch may cross markup. */
export function markQuote(quote: string) {
  return (tree: Root, file: unknown) => {
    const source = String(file);
    const start = quote ? startOf(quote, source) : -1;
    function split(node: Nodes): Nodes[] {
      if ('children' in node) node.children = (node as Parent).children.flatMap(split) as never;
      if ((node.type !== 'text' && node.type !== 'inlineCode') || !node.position) return [node];
      const first = node.position.start.offset!;
      const from = Math.max(start, first);
      const words = source.slice(from, Math.min(start + quote.length, node.position.end.offset!));
      if (!words) return [node];
      // Escapes and indents make the drawn text shorter than its source.
      const at = node.type === 'text' ? node.value.lastIndexOf(words, from - first) : -1;
      if (at < 0) return [marked(node)];
      const text = (value: string) => ({ type: 'text', value }) as const;
      return [text(node.value.slice(0, at)), marked(text(words)), text(node.value.slice(at + words.length))];
    }
    if (start >= 0) split(tree);
  };
}
