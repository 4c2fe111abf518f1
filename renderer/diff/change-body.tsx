import type { ReactNode } from 'react';
import type { ShownChange } from '#shared/contract/review';
import { LineDiff } from './line-diff';
import { RevealedText } from './revealed-text';
import { WordDiff } from './word-diff';

export type Drawable = Pick<ShownChange, 'before' | 'after'> & Partial<ShownChange>;

const SIGNS = {
  added: ['+', 'Added'],
  removed: ['−', 'Removed'],
  changed: ['~', 'Changed'],
} as const;

function Neighbour({ text }: { readonly text: string | undefined }) {
  // A heading is no neighbour: the one above is in the card's title, and the one below starts something else.
  if (!text || /^#{1,6} /.test(text)) return null;
  return (
    <div className="change-line change-neighbour prose">
      <span className="truncate">
        <RevealedText text={text.slice(0, 400)} />
      </span>
    </div>
  );
}

function ChangedLine({ before, after, kind }: Drawable) {
  const how = before === null ? 'added' : after === null ? 'removed' : 'changed';
  const source = kind === 'code' || kind === 'front-matter' || kind === 'row' || kind === 'other' || kind === 'rename';
  return (
    <div className="change-line prose" data-how={how} data-kind={kind} data-source={source || undefined}>
      <span className="change-sign" role="img" aria-label={SIGNS[how][1]}>
        {SIGNS[how][0]}
      </span>
      <WordDiff before={before} after={after} view={source ? 'source' : 'prose'} />
    </div>
  );
}

function Version({ name, children }: { readonly name: string; readonly children: ReactNode }) {
  return (
    <div className="change-version">
      <dt className="eyebrow">{name}</dt>
      <dd className="prose">{children}</dd>
    </div>
  );
}

function Versions({ before, after, kind, current }: Drawable & { readonly current: string | null }) {
  const Diff = kind === 'file' ? LineDiff : WordDiff;
  const against = (text: string | null, missing: string) =>
    text === null ? <span className="muted">{missing}</span> : <Diff before={before} after={text} />;
  return (
    <dl className="change-versions">
      <Version name="Base">
        {before === null ? <span className="muted">Not there</span> : <RevealedText text={before} />}
      </Version>
      <Version name="Current">{against(current, 'No longer there')}</Version>
      <Version name="Proposed">{against(after, 'Remove it')}</Version>
    </dl>
  );
}

/** One change among its neighbours. `children`, such as an editor, stand in for the changed text. */
export function ChangeBody({ change, children }: { readonly change: Drawable; readonly children?: ReactNode }) {
  const { kind, before, after, outdated } = change;
  if (outdated && !outdated.placeIsGone) {
    return (
      <>
        <Versions {...change} current={outdated.current} />
        {children}
      </>
    );
  }
  if (kind === 'layout' && (before === null || after === null)) {
    return (
      <p className="change-note muted">Only spacing, list markers or line ends differ. The source view has them.</p>
    );
  }
  if (kind === 'file' && !before && !after) return <p className="change-note muted">The file is empty.</p>;
  if (kind === 'file' || kind === 'layout') return children || <LineDiff before={before} after={after} />;
  return (
    <div className="change-lines">
      <Neighbour text={change.above} />
      {children || <ChangedLine {...change} />}
      <Neighbour text={change.below} />
    </div>
  );
}

export function ChangePlace({ file, headings = [] }: { readonly file: string; readonly headings?: readonly string[] }) {
  const place = [file, ...headings.slice(-1)].join(' › ');
  return (
    <span className="small muted truncate" title={[file, ...headings].join(' › ')}>
      <RevealedText text={place} view="source" />
    </span>
  );
}

/** A change to read and not to decide: in a batch, a rival proposal or a past verdict. */
export function ChangeSummary({
  change,
  children,
}: {
  readonly change: Drawable & { file: string };
  readonly children?: ReactNode;
}) {
  return (
    <div className="change">
      <div className="change-header row">
        <div className="row grow">
          <ChangePlace file={change.file} headings={change.headings} />
        </div>
        {children}
      </div>
      <ChangeBody change={change} />
    </div>
  );
}
