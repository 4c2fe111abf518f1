import type { ReactNode } from 'react';
import { describeResult } from '#shared/assistant/wording';
import type { Answered, JudgedEntry } from '#shared/contract/assistant';
import { FLAG_NAMES } from '#shared/hosts/flag-names';
import { excerpt } from '#shared/journal/excerpt';
import { RevealedText } from '../diff/revealed-text';
import { WordDiff } from '../diff/word-diff';
import { formatNumber } from '../ui/format';
import { Notice } from '../ui/notice';

function Items({ title, children }: { readonly title: string; readonly children: readonly ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <details className="assistant-fold" open>
      <summary>{`${title} · ${formatNumber(children.length)}`}</summary>
      <ul className="plain-list assistant-items">
        {children.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </details>
  );
}

const line = (text: string, className = 'prose') => (
  <p key={className + text} className={className}>
    <RevealedText text={text} />
  </p>
);
const noted = (text: string, note: string) => [line(excerpt(text, 240)), line(note, 'small muted')];
const judged = ({ text, file, flag }: JudgedEntry, why: string) =>
  noted(text, `${file} · ${FLAG_NAMES[flag.kind]} · ${why}`);

function Passed({ result }: { readonly result: Answered }) {
  switch (result.job) {
    case 'opinion':
      return (
        <>
          <Items title="New flags">{result.raised.map((entry) => judged(entry, entry.flag.message))}</Items>
          <Items title="Flags cleared">{result.cleared.map((entry) => judged(entry, entry.why))}</Items>
        </>
      );
    case 'tighten':
      return (
        <Items title="What each entry became">
          {result.rewrites.map(({ from, into }, index) => (
            <p key={index} className="prose">
              <WordDiff before={from.join('\n')} after={into.join('\n')} />
            </p>
          ))}
        </Items>
      );
    case 'lessons':
      return <Items title="Lessons">{result.worded.map((text) => line(text))}</Items>;
  }
}

export function ResultView({ result }: { readonly result: Answered }) {
  return (
    <>
      <div role="status">
        <Notice tone="accent" title={describeResult(result)} />
      </div>
      <Passed result={result} />
      <Items title="Dropped by the checks">{result.dropped.map(({ about, why }) => noted(about, why))}</Items>
    </>
  );
}
