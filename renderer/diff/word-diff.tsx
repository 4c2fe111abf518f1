import { memo, useState } from 'react';
import { diffWords } from '#shared/diff/words';
import { formatNumber } from '../ui/format';
import { RevealedText, Runs } from './revealed-text';
import { type Run, runReader, runsOf } from './text-runs';

interface WordDiffProps {
  readonly before: string | null;
  readonly after: string | null;
  readonly view?: 'prose' | 'source';
}

/** Characters kept on each side of a fold. Only unchanged text is ever folded. */
const KEPT = 400;

function Unchanged({ runs, length }: { readonly runs: readonly Run[]; readonly length: number }) {
  const [open, setOpen] = useState(false);
  if (open || length < KEPT * 3) return <Runs runs={runs} />;
  const read = runReader(runs);
  const [head, , tail] = [read(KEPT), read(length - KEPT * 2), read(KEPT)];
  return (
    <>
      <Runs runs={head} />
      <button type="button" className="diff-fold" onClick={() => setOpen(true)}>
        {formatNumber(length - KEPT * 2)} unchanged characters
      </button>
      <Runs runs={tail} />
    </>
  );
}

/** One entry's change, in its words. An addition or a removal, where one side is null, is shown whole. */
export const WordDiff = memo(function WordDiff({ before, after, view = 'prose' }: WordDiffProps) {
  if (before === null || after === null) {
    const Whole = before === null ? 'ins' : 'del';
    return (
      <Whole className="word-diff diff-whole">
        <RevealedText text={before ?? after ?? ''} view={view} />
      </Whole>
    );
  }
  const readBefore = runReader(runsOf(before, view));
  const readAfter = runReader(runsOf(after, view));
  return (
    <span className="word-diff">
      {diffWords(before, after).map(({ kind, text }, index) => {
        const old = kind === 'added' ? [] : readBefore(text.length);
        const runs = kind === 'removed' ? old : readAfter(text.length);
        if (kind === 'same') return <Unchanged key={index} runs={runs} length={text.length} />;
        const Changed = kind === 'added' ? 'ins' : 'del';
        return (
          <Changed key={index} className="diff-words">
            <Runs runs={runs} />
          </Changed>
        );
      })}
    </span>
  );
});
