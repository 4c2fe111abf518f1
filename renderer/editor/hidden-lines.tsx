import { useDeferredValue, useMemo } from 'react';
import { splitHidden } from '#shared/safety/hidden-text';
import { RevealedText } from '../diff/revealed-text';
import { Button } from '../ui/button';

const MOST_SHOWN = 20;
const BESIDE = 30;

function findHidden(text: string) {
  const found: { readonly start: number; readonly end: number }[] = [];
  let start = 0;
  // A comment is there to read in the source, but what is inside one may not be.
  for (const { text: part, hidden } of splitHidden(text.replaceAll('<!--', '    '))) {
    if (hidden) found.push({ start, end: start + part.length });
    start += part.length;
  }
  return found.slice(0, MOST_SHOWN).map((range) => {
    const above = text.slice(0, range.start).split('\n');
    const after = text.slice(range.end, range.end + BESIDE).split('\n')[0]!;
    const excerpt = above.at(-1)!.slice(-BESIDE) + text.slice(range.start, range.end) + after;
    return { ...range, line: above.length, excerpt };
  });
}

interface HiddenLinesProps {
  readonly text: string;
  readonly onPick: (start: number, end: number) => void;
}

/** A text area cannot label invisible characters where they stand, so they are listed beside it. */
export function HiddenLines({ text, onPick }: HiddenLinesProps) {
  const settled = useDeferredValue(text);
  const found = useMemo(() => findHidden(settled), [settled]);
  if (found.length === 0) return null;
  return (
    <ul className="plain-list editor-hidden-lines small" aria-label="Invisible characters">
      {found.map(({ start, end, line, excerpt }) => (
        <li key={start} className="row">
          <Button size="small" onClick={() => onPick(start, end)}>
            Select in line {line}
          </Button>
          <span className="truncate">
            <RevealedText text={excerpt} view="source" />
          </span>
        </li>
      ))}
    </ul>
  );
}
