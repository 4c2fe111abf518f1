import { Extension, Node, textblockTypeInputRule } from '@tiptap/core';
import { StarterKit } from '@tiptap/starter-kit';
import { MarkdownClipboard } from './clipboard';
import { marks } from './marks';
import { RevealHidden } from './reveal-hidden';

/** Front matter, code, tables, quotes and HTML: edited as the source that they are. */
const Raw = Node.create({
  name: 'raw',
  group: 'block',
  content: 'text*',
  marks: '',
  code: true,
  defining: true,
  parseHTML: () => [{ tag: 'pre', preserveWhitespace: 'full' }],
  renderHTML: () => ['pre', { spellcheck: 'false' }, 0],
  addInputRules() {
    const rule = textblockTypeInputRule({ find: /^(?:```|> |\| )$/, type: this.type });
    const convert = rule.handler;
    // The typed characters are part of a raw block's source, so they stay.
    rule.handler = (event) => {
      if (convert(event) === null) return null;
      event.state.tr.insertText(event.match[0]);
    };
    return [rule];
  },
  addKeyboardShortcuts() {
    const leave = (ending: string) => () => {
      const { $from, empty } = this.editor.state.selection;
      const { parent } = $from;
      if (!empty || parent.type !== this.type || $from.parentOffset < parent.content.size) return false;
      if (!parent.textContent.endsWith(ending)) return false;
      return this.editor
        .chain()
        .deleteRange({ from: $from.pos - ending.length, to: $from.pos })
        .exitCode()
        .run();
    };
    return {
      Enter: leave('\n\n'),
      ArrowDown: () => this.editor.state.selection.to === this.editor.state.doc.content.size - 1 && leave('')(),
    };
  },
});

const KeepLayout = Extension.create({
  name: 'keepLayout',
  addGlobalAttributes: () => [
    {
      types: ['paragraph', 'heading', 'bulletList', 'orderedList', 'listItem', 'raw', 'hardBreak'],
      attributes: { layout: { default: null, rendered: false, keepOnSplit: false, parseHTML: () => null } },
    },
  ],
});

export const extensions = [
  StarterKit.configure({
    blockquote: false,
    bold: false,
    code: false,
    codeBlock: false,
    horizontalRule: false,
    italic: false,
    link: false,
    strike: false,
    trailingNode: false,
    underline: false,
  }),
  Raw,
  KeepLayout,
  MarkdownClipboard,
  RevealHidden,
  ...marks,
];
