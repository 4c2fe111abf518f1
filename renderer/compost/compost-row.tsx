import { CornerDownRight, Undo2 } from 'lucide-react';
import { useId } from 'react';
import type { Composted } from '#shared/contract/curate';
import { LeafIcon } from '../garden/picture/foliage';
import { placeOf } from '../garden/wording';
import { Badge } from '../ui/badge';
import { VerdictButton } from '../ui/verdict-guard';
import { InlineMarkdown, Markdown } from '../ui/markdown';
import { RelativeTime } from '../ui/relative-time';

export const HOW_NAMES: Readonly<Record<Composted['how'], string>> = {
  pruned: 'Pruned',
  superseded: 'Superseded',
  removed: 'Removed in review',
  rejected: 'Rejected edit',
};

interface Props {
  readonly item: Composted;
  readonly active: boolean;
  readonly onRestore: (id: string) => unknown;
  readonly onFollow: (successor: string) => void;
}

export function CompostRow({ item, active, onRestore, onFollow }: Props) {
  const textId = useId();
  const { successor, successorText } = item;
  return (
    <div className="card compost-row" aria-current={active || undefined}>
      <LeafIcon tone="withered" />
      <div className="grow compost-body">
        <div id={textId}>
          <Markdown text={item.text} />
        </div>
        {successor && (
          <button type="button" className="compost-successor" onClick={() => onFollow(successor)}>
            <CornerDownRight />
            <span className="visually-hidden">Superseded by </span>
            <span className="prose truncate">
              <InlineMarkdown text={successorText?.slice(0, 300) ?? 'its successor'} />
            </span>
          </button>
        )}
        {item.why && <p className="compost-why">“{item.why}”</p>}
        <p className="row wrap small muted">
          <Badge tone={item.how === 'superseded' ? 'info' : 'neutral'}>{HOW_NAMES[item.how]}</Badge>
          <span>
            {placeOf(item.file, item.headings.at(-1))} · <RelativeTime at={item.at} /> on {item.machine}
            {item.how === 'rejected' && ' · kept on this machine only'}
          </span>
        </p>
      </div>
      <VerdictButton
        icon={Undo2}
        keys={active ? 'z' : undefined}
        aria-describedby={textId}
        onClick={() => onRestore(item.id)}
      >
        Restore
      </VerdictButton>
    </div>
  );
}
