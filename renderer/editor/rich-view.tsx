import type { ChainedCommands } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import type { EditorState } from '@tiptap/pm/state';
import { EditorContent, useEditor, useEditorState } from '@tiptap/react';
import { Bold, Braces, Heading2, Italic, List, ListOrdered, type LucideIcon } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { styleNonce } from '../client/content-policy';
import { IconButton } from '../ui/button';
import { type Caret, findCaret } from './caret';
import { extensions } from './extensions';
import type { Layout } from './layout';
import { offsetOfLine } from './line-ends';
import type { RichText } from './read-markdown';
import type { ViewProps } from './source-view';
import { writeMarkdown } from './write-markdown';

interface Format {
  readonly name: string;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly toggle: (chain: ChainedCommands) => ChainedCommands;
}

const FORMATS: readonly Format[] = [
  { name: 'bold', label: 'Bold', icon: Bold, toggle: (chain) => chain.toggleMark('bold') },
  { name: 'italic', label: 'Italic', icon: Italic, toggle: (chain) => chain.toggleMark('italic') },
  { name: 'code', label: 'Code', icon: Braces, toggle: (chain) => chain.toggleMark('code') },
  { name: 'heading', label: 'Heading', icon: Heading2, toggle: (chain) => chain.toggleHeading({ level: 2 }) },
  { name: 'bulletList', label: 'Bullets', icon: List, toggle: (chain) => chain.toggleBulletList() },
  { name: 'orderedList', label: 'Numbers', icon: ListOrdered, toggle: (chain) => chain.toggleOrderedList() },
];

/** The start of the block that holds an offset of the source. */
function positionOf(doc: Node, offset: number): number {
  let found = 1;
  doc.descendants((node, position) => {
    if (node.isTextblock && ((node.attrs.layout as Layout | null)?.offset ?? Infinity) <= offset) found = position + 1;
  });
  return found;
}

function textBlocksOf(doc: Node) {
  const blocks: { readonly text: string; readonly start: number }[] = [];
  doc.descendants((node, position) => {
    // A line break takes one position, so it must count as one character.
    if (node.isTextblock) blocks.push({ text: node.textBetween(0, node.content.size, '', '\n'), start: position + 1 });
  });
  return blocks;
}

function readCaret({ doc, selection }: EditorState): Caret | undefined {
  const blocks = textBlocksOf(doc);
  const index = blocks.findLastIndex(({ start }) => start <= selection.head);
  const block = blocks[index];
  return block && { text: block.text, index, offset: selection.head - block.start };
}

function positionOfCaret(doc: Node, caret: Caret): number {
  const blocks = textBlocksOf(doc);
  if (blocks.length === 0) return 0;
  const { index, offset } = findCaret(
    blocks.map(({ text }) => text),
    caret,
  );
  return blocks[index]!.start + offset;
}

export function RichView({
  rich,
  text,
  label,
  cursor,
  caretRef,
  tools,
  onChange,
}: ViewProps & { readonly rich: RichText }) {
  const editor = useEditor({
    extensions,
    content: rich.doc,
    injectNonce: styleNonce,
    enablePasteRules: false,
    editorProps: {
      attributes: { role: 'textbox', 'aria-label': label, 'aria-multiline': 'true', class: 'editor-rich prose' },
    },
    onUpdate: (update) => onChange(writeMarkdown(update.editor.getJSON(), rich.frame)),
  });
  const active = useEditorState({ editor, selector: () => FORMATS.map(({ name }) => editor.isActive(name)) });
  useLayoutEffect(() => {
    if (cursor === undefined || editor.isDestroyed) return;
    editor.commands.focus(cursor === 'end' ? cursor : positionOf(editor.state.doc, offsetOfLine(text, cursor + 1) - 1));
    // The command waits for a frame, and the first keys typed would go to the screen's shortcuts.
    editor.view.focus();
    // An entry that ends in emphasis or code does not go on that way.
    editor.view.dispatch(editor.state.tr.setStoredMarks([]));
  }, [editor, cursor, text]);
  useLayoutEffect(() => {
    if (editor.isDestroyed) return undefined;
    if (cursor === undefined && caretRef.current) {
      editor.commands.setTextSelection(positionOfCaret(editor.state.doc, caretRef.current));
      editor.view.focus();
      editor.commands.scrollIntoView();
    }
    return () => {
      caretRef.current = !editor.isDestroyed && editor.view.hasFocus() ? readCaret(editor.state) : undefined;
    };
  }, [editor, cursor, caretRef]);
  return (
    <>
      <div className="editor-toolbar row">
        <span className="editor-formats">
          {FORMATS.map(({ name, label, icon, toggle }, index) => (
            <IconButton
              key={name}
              size="small"
              icon={icon}
              label={label}
              tabIndex={-1}
              aria-pressed={active[index]}
              onClick={() => toggle(editor.chain().focus()).run()}
            />
          ))}
        </span>
        {tools}
      </div>
      <EditorContent editor={editor} className="editor-content" />
    </>
  );
}
