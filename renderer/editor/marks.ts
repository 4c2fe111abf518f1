import { Mark, markInputRule } from '@tiptap/core';

interface MarkOptions {
  readonly name: string;
  readonly tag: string;
  readonly shortcut: string;
  /** The ways to write it. The first is used when a shortcut or button sets the mark. */
  readonly delimiters: readonly [string, ...string[]];
}

/** Deeper than any mark that was read, so that a new mark goes inside the old ones. */
const NEW_DEPTH = 9;

function attributes(open: string, close: string, depth = NEW_DEPTH) {
  return {
    open: { default: open, rendered: false },
    close: { default: close, rendered: false },
    depth: { default: depth, rendered: false },
  };
}

/** Tiptap's own marks forget how they were typed, which would turn `__init__` into `**init**`. */
function delimited({ name, tag, shortcut, delimiters }: MarkOptions) {
  return Mark.create({
    name,
    code: name === 'code',
    exitable: name === 'code',
    keepOnSplit: false,
    addAttributes: () => attributes(delimiters[0], delimiters[0], name === 'code' ? NEW_DEPTH + 1 : NEW_DEPTH),
    parseHTML: () => [{ tag }],
    renderHTML: () => [tag, 0],
    addKeyboardShortcuts() {
      return { [shortcut]: () => this.editor.commands.toggleMark(name) };
    },
    addInputRules() {
      return delimiters.map((delimiter) => {
        const fence = delimiter.replaceAll('*', '\\*');
        const other = `[^${delimiter[0]}\\s\`]`;
        return markInputRule({
          find: new RegExp(`(?:^|\\s)(${fence}(${other}(?:[^${delimiter[0]}\`]*${other})?)${fence})$`),
          type: this.type,
          getAttributes: () => ({ open: delimiter, close: delimiter }),
        });
      });
    },
  });
}

/** Never an anchor: memory text is untrusted, and a click here places the cursor. */
const Link = Mark.create({
  name: 'link',
  inclusive: false,
  addAttributes: () => attributes('[', ']()'),
  renderHTML: ({ mark }) => ['span', { class: 'editor-link', title: String(mark.attrs.close).slice(2, -1) }, 0],
});

export const marks = [
  Link,
  delimited({ name: 'bold', tag: 'strong', shortcut: 'Mod-b', delimiters: ['**', '__'] }),
  delimited({ name: 'italic', tag: 'em', shortcut: 'Mod-i', delimiters: ['*', '_'] }),
  delimited({ name: 'strike', tag: 's', shortcut: 'Mod-Shift-x', delimiters: ['~~'] }),
  delimited({ name: 'code', tag: 'code', shortcut: 'Mod-e', delimiters: ['`'] }),
];
