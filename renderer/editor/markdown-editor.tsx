import { Code } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Button } from '../ui/button';
import { matchesKeys } from '../ui/key-names';
import type { Caret } from './caret';
import './editor.css';
import { readMarkdown } from './read-markdown';
import { RichView } from './rich-view';
import { SourceView, type ViewProps } from './source-view';

export interface MarkdownEditorProps {
  /** The text to start from. The editor then owns it; give it a new `round` to start again. */
  readonly initial: string;
  /** A new round keeps the view, the focus and the cursor's place. */
  readonly round?: number;
  readonly label: string;
  readonly syntax?: 'markdown' | 'plain';
  /** An entry's editor is as tall as its text and takes the focus; a page fills the room it is given. */
  readonly size: 'entry' | 'page';
  /** A line to put the cursor on. */
  readonly line?: number;
  readonly onChange: (text: string) => void;
  /** The way out for the keyboard, since Tab indents list items. */
  readonly onEscape: () => void;
  /** Goes at the end of the toolbar. */
  readonly actions?: ReactNode;
}

interface Opened extends Pick<ViewProps, 'cursor'> {
  readonly text: string;
  readonly view: 'rich' | 'source';
  readonly round: number;
}

const SOURCE_KEYS = 'mod+/';

/** Both views hand the same exact text back and forth, so switching changes no byte. */
export function MarkdownEditor({
  initial,
  round = 0,
  label,
  syntax = 'markdown',
  size,
  line,
  onChange,
  onEscape,
  actions,
}: MarkdownEditorProps) {
  const [text, setText] = useState(initial);
  const [opened, setOpened] = useState<Opened>({
    text: initial,
    view: 'rich',
    round,
    cursor: size === 'entry' ? 'end' : line,
  });
  const caretRef = useRef<Caret>(undefined);
  if (round !== opened.round) {
    setText(initial);
    setOpened({ text: initial, view: opened.view, round, cursor: undefined });
  }
  const rich = useMemo(
    () => (syntax === 'markdown' && opened.view === 'rich' ? readMarkdown(opened.text) : null),
    [syntax, opened],
  );
  const change = (next: string) => {
    setText(next);
    onChange(next);
  };
  const toggle = () => setOpened({ text, round, view: rich ? 'source' : 'rich', cursor: size === 'entry' ? 'end' : 1 });
  const sourceOnly = syntax === 'plain' || (opened.view === 'rich' && !rich);

  const tools = (
    <>
      {sourceOnly ? (
        <span className="small muted">
          {syntax === 'plain' ? 'Plain text' : 'Source only: too long or unusual for the rich view'}
        </span>
      ) : (
        <Button size="small" variant="ghost" icon={Code} keys={SOURCE_KEYS} aria-pressed={!rich} onClick={toggle}>
          Source
        </Button>
      )}
      <span className="grow" />
      {actions}
    </>
  );
  const shared = { label, cursor: opened.cursor, caretRef, tools, onChange: change };
  return (
    <div
      className="editor"
      data-size={size}
      onKeyDownCapture={(event) => {
        const toggles = syntax === 'markdown' && matchesKeys(SOURCE_KEYS, event);
        if (event.nativeEvent.isComposing || !(toggles || event.key === 'Escape')) return;
        event.preventDefault();
        event.stopPropagation();
        if (toggles) toggle();
        else onEscape();
      }}
    >
      {rich ? (
        <RichView key={opened.round} rich={rich} text={opened.text} {...shared} />
      ) : (
        <SourceView key={opened.round} text={text} {...shared} />
      )}
    </div>
  );
}
