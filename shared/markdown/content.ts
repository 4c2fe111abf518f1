import type { Block, BlockKind } from './document';

/** Whether blocks of this kind can be entries, as against headings, front matter, rules and comments. */
export function isEntryKind(kind: BlockKind): boolean {
  return kind !== 'heading' && kind !== 'front-matter' && kind !== 'other';
}

export function holdsContent({ kind, text }: Pick<Block, 'kind' | 'text'>): boolean {
  return isEntryKind(kind) && text !== '';
}
