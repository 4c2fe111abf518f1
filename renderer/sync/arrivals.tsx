import { useState } from 'react';
import type { Arrivals as Arrived, ArrivedChange } from '#shared/contract/sync';
import { navigate } from '../client/router';
import { WordDiff } from '../diff/word-diff';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';

const AT_FIRST = 8;

function Change({ change: { before, after } }: { readonly change: ArrivedChange }) {
  const [sign, word] =
    (before === null) === (after === null) ? ['~', 'Changed'] : before === null ? ['+', 'Added'] : ['−', 'Removed'];
  return (
    <div className="sync-change prose">
      <span className="muted" role="img" aria-label={word}>
        {sign}
      </span>
      <div>
        {before === null && after === null ? (
          <em className="muted">The file changed</em>
        ) : (
          <WordDiff before={before} after={after} />
        )}
      </div>
    </div>
  );
}

export function Arrivals({ arrived }: { readonly arrived: Arrived }) {
  const { changes, moreChanges, verdicts, proposals, journal, disagreements } = arrived;
  const [limit, setLimit] = useState(AT_FIRST);
  const others = [
    moreChanges > 0 && plural(moreChanges, 'more change'),
    proposals > 0 && plural(proposals, 'proposal'),
    journal > 0 && plural(journal, 'journal file'),
  ].filter(Boolean);
  return (
    <>
      {disagreements.map(({ file, mine, theirs }) => (
        <Notice
          key={mine + theirs}
          title={`Two entries in ${file} may now disagree`}
          actions={
            <Button size="small" onClick={() => navigate('prune')}>
              Compare
            </Button>
          }
        >
          “{mine}” and “{theirs}”
        </Notice>
      ))}
      {changes.length > 0 && (
        <ul className="sync-changes plain-list">
          {changes.slice(0, limit).map((change, index) => (
            <li key={index}>
              {change.file !== changes[index - 1]?.file && <p className="small muted">{change.file}</p>}
              <Change change={change} />
            </li>
          ))}
        </ul>
      )}
      {verdicts.length > 0 && (
        <div>
          <h3 className="eyebrow">Decided on other machines</h3>
          <ul className="sync-list plain-list">
            {verdicts.slice(0, limit).map(({ machine, at, summary }, index) => (
              <li key={index} className="row">
                <span className="grow">{summary}</span>
                <span className="small muted">
                  {machine} · <RelativeTime at={at} />
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
      {Math.max(changes.length, verdicts.length) > limit && (
        <div>
          <Button size="small" onClick={() => setLimit(Infinity)}>
            Show all
          </Button>
        </div>
      )}
      {others.length > 0 && <p className="small muted">With {others.join(', ')}.</p>}
    </>
  );
}
