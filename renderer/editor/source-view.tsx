import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import { toLineFeeds } from '#shared/markdown/lines';
import { type Caret, findCaret } from './caret';
import { HiddenLines } from './hidden-lines';
import { keepLineEnds, offsetOfLine } from './line-ends';

export interface ViewProps {
  readonly label: string;
  readonly text: string;
  /** With this it takes the focus when it appears, at the end or on that line. */
  readonly cursor: 'end' | number | undefined;
  /** A view that has the focus leaves its cursor here when it goes, and the one that replaces it takes it up. */
  readonly caretRef: RefObject<Caret | undefined>;
  readonly tools: ReactNode;
  readonly onChange: (text: string) => void;
}

function select(area: HTMLTextAreaElement, start: number, end = start): void {
  area.setSelectionRange(start, end);
  area.focus();
}

function readCaret({ value, selectionEnd }: HTMLTextAreaElement): Caret {
  const above = value.slice(0, selectionEnd).split('\n');
  const index = above.length - 1;
  return { text: value.split('\n')[index]!, index, offset: above[index]!.length };
}

export function SourceView({ text, label, cursor, caretRef, tools, onChange }: ViewProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const source = text.slice(mark.length);
  const shown = toLineFeeds(source);
  useLayoutEffect(() => {
    const area = field.current!;
    if (cursor !== undefined) select(area, cursor === 'end' ? area.value.length : offsetOfLine(area.value, cursor));
    else if (caretRef.current) {
      const { index, offset } = findCaret(area.value.split('\n'), caretRef.current);
      select(area, offsetOfLine(area.value, index + 1) + offset);
    }
    return () => {
      caretRef.current = document.activeElement === area ? readCaret(area) : undefined;
    };
  }, [cursor, caretRef]);
  return (
    <>
      <div className="editor-toolbar row">{tools}</div>
      <HiddenLines text={shown} onPick={(start, end) => select(field.current!, start, end)} />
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
