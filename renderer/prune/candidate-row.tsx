import type { Grouping, PruneCandidate } from '#shared/contract/prune';
import { LeafIcon } from '../garden/picture/foliage';
import { toneOf } from '../garden/tone';
import { formatNumber, plural } from '../ui/format';
import { InlineMarkdown } from '../ui/markdown';
import { nameFiles, nameKinds, titleOf } from './wording';

export function CandidateRow({ candidate, by }: { readonly candidate: PruneCandidate; readonly by: Grouping }) {
  const { kinds, ids, files, loadedTokens } = candidate;
  const facts = [
    (by !== 'item' || ids.length > 1) && plural(ids.length, 'entry'),
    by === 'kind' ? nameFiles(candidate) : nameKinds(candidate),
  ];
  return (
    <div className="prune-row">
      <LeafIcon tone={toneOf({ changed: 0, flags: kinds }, 0)} />
      <div className="grow">
        <div className="pick-title">
          <InlineMarkdown text={titleOf(candidate, by)} />
        </div>
        <div className="small muted truncate">{facts.filter(Boolean).join(' · ')}</div>
        {by === 'item' && (
          <div className="small muted truncate" title={files[0]}>
            {nameFiles(candidate)}
          </div>
        )}
      </div>
      {loadedTokens > 0 && (
        <span className="prune-saving small" title="Tokens saved in every session">
          −{formatNumber(loadedTokens)}
          <span className="visually-hidden"> tokens</span>
        </span>
      )}
    </div>
  );
}
