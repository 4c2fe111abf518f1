import { Extension, type JSONContent } from '@tiptap/core';
import { Fragment, Slice } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { toLineFeeds } from '#shared/markdown/lines';
import { readMarkdown } from './read-markdown';
import { writeMarkdown } from './write-markdown';

function copy(slice: Slice): string {
  let { content, openStart, openEnd } = slice;
  // A selection inside one block arrives wrapped in its list and item, whose bullet was not selected.
  while (content.childCount === 1 && openStart > 0 && openEnd > 0) {
    const only = content.firstChild!;
    if (only.type.spec.code) return only.textContent;
    if (only.type.name.endsWith('List') && only.childCount > 1) break;
    content = only.content;
    openStart--;
    openEnd--;
  }
  const nodes = (content.toJSON() ?? []) as JSONContent[];
  const blocks = content.firstChild?.isInline ? [{ type: 'paragraph', content: nodes }] : nodes;
  return toLineFeeds(writeMarkdown({ content: blocks }, { head: '', tail: '', lineEnd: '\n' }));
}

/** Pasted blocks take their line ends, indents and bullets from where they land. */
function withoutLayout(node: JSONContent): JSONContent {
  return { ...node, attrs: { ...node.attrs, layout: null }, content: node.content?.map(withoutLayout) };
}

function paste(view: EditorView, event: ClipboardEvent): boolean {
  const text = toLineFeeds(event.clipboardData?.getData('text/plain') ?? '');
  const { schema, selection, tr } = view.state;
  if (!text) return true;
  const inCode = selection.$from.parent.type.spec.code || selection.$from.marks().some((mark) => mark.type.spec.code);
  if (inCode && (selection.$from.parent.type.spec.code || !text.includes('\n'))) tr.insertText(text);
  else {
    const doc = readMarkdown(text)?.doc;
    const blocks = (doc?.content ?? [{ type: 'raw', content: [{ type: 'text', text }] }]).map(withoutLayout);
    const phrase = !text.includes('\n') && (blocks[0]!.type !== 'paragraph' || text !== text.trim());
    if (phrase && selection.$from.parent.content.size > 0) tr.insertText(text);
    else tr.replaceSelection(Slice.maxOpen(Fragment.fromJSON(schema, blocks)));
  }
  view.dispatch(tr.scrollIntoView());
  return true;
}

/** The clipboard holds Markdown both ways. HTML on it is never read. */
export const MarkdownClipboard = Extension.create({
  name: 'markdownClipboard',
  priority: 200,
  addProseMirrorPlugins: () => [new Plugin({ props: { clipboardTextSerializer: copy, handlePaste: paste } })],
});
