import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { keepLineEnds, offsetOfLine, withLineFeeds } from './line-ends';

export interface ViewProps {
  readonly label: string;
  readonly text: string;
  /** With this it takes the focus when it appears, at the end or on that line. */
  readonly cursor: 'end' | number | undefined;
  readonly tools: ReactNode;
  readonly onChange: (text: string) => void;
}

export function SourceView({ text, label, cursor, tools, onChange }: ViewProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const source = text.slice(mark.length);
  const shown = withLineFeeds(source);
  useLayoutEffect(() => {
    if (cursor === undefined) return;
    const { value } = field.current!;
    const offset = cursor === 'end' ? value.length : offsetOfLine(value, cursor);
    field.current!.setSelectionRange(offset, offset);
    field.current!.focus();
  }, [cursor]);
  return (
    <>
      <div className="editor-toolbar row">{tools}</div>
      <textarea
        ref={field}
        className="editor-source"
        aria-label={label}
        spellCheck={false}
        rows={Math.min(20, shown.split('\n', 20).length + Math.ceil(shown.length / 120))}
        value={shown}
        onChange={(event) => onChange(mark + keepLineEnds(source, event.target.value))}
      />
    </>
  );
}
