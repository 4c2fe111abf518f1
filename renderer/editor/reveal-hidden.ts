import { Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { splitHidden } from '#shared/safety/hidden-text';

function decorate(doc: Node): DecorationSet {
  const decorations: Decoration[] = [];
  doc.descendants((node, position) => {
    let from = position;
    for (const { text, hidden, revealed } of splitHidden(node.text ?? '')) {
      // A comment is already there to read, as source.
      if (hidden && hidden !== 'comment') {
        decorations.push(
          Decoration.inline(from, from + text.length, { class: 'editor-hidden', 'data-shows': revealed }),
        );
      }
      from += text.length;
    }
  });
  return DecorationSet.create(doc, decorations);
}

/** Labels characters that have no width, so that the person can find and delete them. */
export const RevealHidden = Extension.create({
  name: 'revealHidden',
  addProseMirrorPlugins: () => [new Plugin({ props: { decorations: ({ doc }) => decorate(doc) } })],
});
