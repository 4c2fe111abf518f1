import { useId } from 'react';
import type { Doubt } from '#shared/contract/garden';
import { LeafIcon } from '../garden/picture/foliage';
import { toneOf } from '../garden/tone';
import { FLAG_NAMES } from '../garden/wording';
import { InlineMarkdown } from '../ui/markdown';
import { VirtualList } from '../ui/virtual-list';

export const keyOf = ({ id, kind, other }: Doubt) => `${id} ${kind} ${other}`;

interface Props {
  readonly doubts: readonly Doubt[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

export function DoubtList({ doubts, index: active, onChoose }: Props) {
  const prefix = useId();
  return (
    <VirtualList
      className="prune-list"
      role="listbox"
      label="Flagged entries"
      aria-activedescendant={prefix + active}
      items={doubts}
      keyOf={keyOf}
      activeIndex={active}
    >
      {({ kind, text, files }, index) => (
        <>
          {doubts[index - 1]?.kind !== kind && (
            <p className="eyebrow prune-kind" aria-hidden>
              {FLAG_NAMES[kind]}
            </p>
          )}
          <div
            id={prefix + index}
            className="prune-row"
            role="option"
            aria-selected={index === active}
            aria-posinset={index + 1}
            aria-setsize={doubts.length}
            onClick={() => onChoose(index)}
          >
            <LeafIcon tone={toneOf({ changed: 0, flags: [kind] }, 0)} />
            <span className="prose">
              <span className="visually-hidden">{FLAG_NAMES[kind]}: </span>
              <InlineMarkdown text={text} />
            </span>
            <span className="small muted truncate">{files[0]}</span>
          </div>
        </>
      )}
    </VirtualList>
  );
}
