import { memo, useMemo, useState } from 'react';
import { lineRows } from '#shared/diff/line-rows';
import { formatNumber, plural } from '../ui/format';
import { RevealedText } from './revealed-text';

interface LineDiffProps {
  readonly before: string | null;
  readonly after: string | null;
}

const SIGNS = { same: '', added: '+', removed: '−' };
const PAGE = 600;

/** A unified diff of two sources, for files that are not Markdown and for the source view. */
export const LineDiff = memo(function LineDiff({ before, after }: LineDiffProps) {
  const rows = useMemo(() => lineRows(before ?? '', after ?? ''), [before, after]);
  const [limit, setLimit] = useState(PAGE);
  return (
    <div className="line-diff">
      {rows.slice(0, limit).map((row, index) =>
        row.kind === 'skipped' ? (
          <div key={index} className="line-skipped">
            {plural(row.count, 'unchanged line')}
          </div>
        ) : (
          <div key={index} className="line-row" data-kind={row.kind}>
            <span className="line-number" aria-hidden>
              {row.after ?? row.before}
            </span>
            <span className="line-sign">{SIGNS[row.kind]}</span>
            <span className="line-text">
              <RevealedText text={row.text} view="source" />
            </span>
          </div>
        ),
      )}
      {rows.length > limit && (
        <button type="button" className="line-more" onClick={() => setLimit(limit * 4)}>
          Show more: {formatNumber(rows.length - limit)} lines are not shown yet
        </button>
      )}
    </div>
  );
});
