import type { QueueItem } from '#shared/contract/review';
import { RelativeTime } from '../ui/relative-time';
import { RevealedText } from '../diff/revealed-text';
import { describeClaims, describeCost, standings } from './wording';

export function ItemStanding({ item }: { readonly item: QueueItem }) {
  return (
    <>
      <span className="item-standing">{standings[item.kind]}</span> · <RelativeTime at={item.at} />
      {!item.broken && ` · ${describeCost(item.tokens)}`}
      {item.local && ' · stays on this machine until approved'}
    </>
  );
}

function describeObserved({ kind, observed }: QueueItem): string {
  if (observed) return `Commit ${observed.commit.slice(0, 7)} by ${observed.author}`;
  return kind === 'edit' ? 'An uncommitted edit on this machine; git cannot tell by whom' : 'Not committed yet';
}

/** Anyone can write a proposal's fields or a commit's trailers, so they stand apart from what git itself shows. */
export function ItemOrigin({ item }: { readonly item: QueueItem }) {
  const claimed = describeClaims(item.claims);
  const why = item.why.trim();
  return (
    <div className="card item-origin">
      {why && why !== item.title && (
        <div className="item-why">
          <h3 className="eyebrow">{item.kind === 'commit' ? 'Message' : 'Why'}</h3>
          <p>
            <RevealedText text={why} />
          </p>
        </div>
      )}
      <dl className="small">
        {claimed && (
          <div>
            <dt className="eyebrow" title="What it says of itself. Coppice cannot check this.">
              Claims
            </dt>
            <dd>
              <RevealedText text={claimed} view="source" />
            </dd>
          </div>
        )}
        <div>
          <dt className="eyebrow">Git shows</dt>
          <dd>
            <RevealedText text={describeObserved(item)} view="source" />
          </dd>
        </div>
      </dl>
    </div>
  );
}
