/** Where the cursor is, in terms that still hold when lines are added round it. */
export interface Caret {
  /** The text of its line or block, and which one that is. */
  readonly text: string;
  readonly index: number;
  readonly offset: number;
}

/** Finds the cursor's place among the lines or blocks of a new text: the nearest that still starts as its own did. */
export function findCaret(texts: readonly string[], { text, index, offset }: Caret): Omit<Caret, 'text'> {
  const nearest = (matches: (own: string) => boolean) =>
    texts.flatMap((own, at) => (matches(own) ? at : [])).sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0];
  const found =
    nearest((own) => own === text) ??
    nearest((own) => text !== '' && own.startsWith(text)) ??
    Math.min(index, texts.length - 1);
  return { index: found, offset: Math.min(offset, texts[found]!.length) };
}
