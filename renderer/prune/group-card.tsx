import { useState } from 'react';
import { groupBy } from '#shared/collections';
import type { Grouping, PruneCandidate } from '#shared/contract/prune';
import { ADVISED_KEYS, Verdicts } from '../garden/actions/verdicts';
import { formatNumber, plural } from '../ui/format';
import { InlineMarkdown } from '../ui/markdown';
import { Notice } from '../ui/notice';
import { CardFrame } from './card-frame';
import { Passage } from './passage';
import { nameFiles, nameKinds, titleOf } from './wording';

interface Props {
  readonly candidate: PruneCandidate;
  readonly by: Grouping;
  readonly position: string;
  readonly onDone: () => unknown;
}

/** Many entries under one verdict. Any of them can be unticked, and then stays flagged. */
export function GroupCard({ candidate, by, position, onDone }: Props) {
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set());
  const { entries, kinds } = candidate;
  const ids = candidate.ids.filter((id) => !spared.has(id));
  const toggle = (id: string) =>
    setSpared(new Set(spared.has(id) ? [...spared].filter((each) => each !== id) : [...spared, id]));
  const passages = groupBy(entries, ({ file, headings, tableHead }) => JSON.stringify([file, headings, tableHead]));
  const given = by === 'item' ? entries[0]!.flag : undefined;
  const count = `${spared.size > 0 ? `${formatNumber(ids.length)} of ` : ''}${plural(candidate.ids.length, 'entry')}`;
  const unlisted = candidate.ids.length - entries.length;

  return (
    <CardFrame
      title={<InlineMarkdown text={titleOf(candidate, by)} />}
      facts={[position, by === 'kind' ? nameFiles(candidate) : nameKinds(candidate), count].join(' · ')}
      ids={ids}
      verdicts={
        <Verdicts
          ids={ids}
          kind={kinds[0]}
          advised={kinds.length > 1 ? ADVISED_KEYS.finished : ADVISED_KEYS[kinds[0]!]}
          why={nameKinds(candidate)}
          tidy
          onDone={onDone}
        />
      }
    >
      {given && (
        <div role="status">
          <Notice>{given.message}</Notice>
        </div>
      )}
      {kinds.includes('duplicate') && (
        <Notice tone="neutral">
          Of duplicates only the spare copy goes. The one quoted under it stays, unless it is ticked too.
        </Notice>
      )}
      {unlisted > 0 && <Notice>{`The verdict also covers ${plural(unlisted, 'more entry')} than are shown.`}</Notice>}
      {[...passages].map(([key, own]) => (
        <Passage key={key} entries={own} spared={spared} onToggle={toggle} given={given} />
      ))}
    </CardFrame>
  );
}
