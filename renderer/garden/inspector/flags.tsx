import type { ReactNode } from 'react';
import type { EntryDetail } from '#shared/contract/garden';
import type { Flag } from '#shared/contract/health';
import { InlineMarkdown } from '../../ui/markdown';
import { Notice } from '../../ui/notice';
import { RelativeTime } from '../../ui/relative-time';
import { select } from '../store';
import { FLAG_NAMES, readableRow } from '../wording';

interface Props {
  readonly entry: Pick<EntryDetail, 'text' | 'flags' | 'others'>;
  /** What to offer under a flag's reason. */
  readonly below?: (flag: Flag) => ReactNode;
}

export function Flags({ entry, below }: Props) {
  return entry.flags.map((flag) => {
    const { kind, message, quote, other: otherId } = flag;
    const other = entry.others.find(({ id }) => id === otherId);
    // A duplicate is at fault as a whole, and the entry stands just above.
    const isQuoteShown = kind === 'duplicate' || quote === entry.text || message.includes(quote);
    return (
      <Notice
        key={kind + otherId + message}
        tone={kind === 'unconfirmed' ? 'neutral' : 'warning'}
        title={FLAG_NAMES[kind]}
      >
        {!isQuoteShown && <q className="inspector-quote">{quote}</q>}
        {message}
        {other && (
          <button type="button" className="inspector-other" onClick={() => select(other.id)}>
            <span className="prose">
              <InlineMarkdown text={readableRow(other.text.slice(0, 240))} />
            </span>
            <span className="small muted">
              {other.file} · <RelativeTime at={other.updatedAt} />
            </span>
          </button>
        )}
        {below?.(flag)}
      </Notice>
    );
  });
}
