import { Fragment, memo } from 'react';
import './diff.css';
import { type Run, runsOf } from './text-runs';

function drawRun({ style, text, revealed }: Run) {
  switch (style) {
    case 'plain':
      return text;
    case 'delimiter':
      return <span className="run-delimiter">{text}</span>;
    case 'code':
      return <code>{text}</code>;
    case 'strong':
      return <strong>{text}</strong>;
    case 'em':
      return <em>{text}</em>;
    case 'comment':
      return (
        <span className="run-comment" title="A comment: agents read it, and Markdown viewers hide it">
          {text}
        </span>
      );
    case 'hidden':
      return (
        <span className="run-hidden" title="Invisible characters, which agents read">
          hidden: {revealed}
        </span>
      );
  }
}

export function Runs({ runs }: { readonly runs: readonly Run[] }) {
  return runs.map((run, index) => <Fragment key={index}>{drawRun(run)}</Fragment>);
}

interface RevealedTextProps {
  readonly text: string;
  readonly view?: 'prose' | 'source';
}

/** Untrusted text with nothing hidden in it. */
export const RevealedText = memo(function RevealedText({ text, view = 'prose' }: RevealedTextProps) {
  return <Runs runs={runsOf(text, view)} />;
});
