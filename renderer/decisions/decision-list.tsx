import { TriangleAlert } from 'lucide-react';
import type { ListedDecision } from '#shared/contract/decisions';
import { setParams } from '../client/router';
import { useShortcuts } from '../ui/shortcuts';
import { VirtualList } from '../ui/virtual-list';
import { datedStandingOf, monthOf } from './standing';

interface ListProps {
  readonly decisions: readonly ListedDecision[];
  readonly selected: string | undefined;
  readonly needsLook: (decision: ListedDecision) => boolean;
}

export function DecisionList({ decisions, selected, needsLook }: ListProps) {
  const active = decisions.findIndex(({ id }) => id === selected);
  const step = (by: number) => () => {
    const next = decisions[active < 0 ? 0 : active + by];
    if (next) setParams({ id: next.id });
  };
  useShortcuts('Decisions', [
    { keys: ['j', 'down'], label: 'Next decision', palette: false, run: step(1) },
    { keys: ['k', 'up'], label: 'Previous decision', palette: false, run: step(-1) },
  ]);
  return (
    <VirtualList
      label="Decisions"
      role="listbox"
      aria-activedescendant={active < 0 ? undefined : `decision-${selected}`}
      items={decisions}
      keyOf={({ id }) => id}
      activeIndex={active}
      rowHeight={72}
    >
      {(decision, index) => {
        const { id, title, date, project, status } = decision;
        return (
          <>
            {decisions[index - 1]?.date.slice(0, 7) !== date.slice(0, 7) && (
              <p className="decisions-month eyebrow" aria-hidden>
                {monthOf(date)}
              </p>
            )}
            <div
              id={`decision-${id}`}
              className="decisions-row"
              role="option"
              aria-selected={id === selected}
              data-status={status}
              onClick={() => setParams({ id })}
            >
              <span className="decisions-dot" data-partial={decision.supersededBy.length > 0 || undefined} />
              <strong>{title}</strong>
              {needsLook(decision) && <TriangleAlert role="img" aria-hidden={false} aria-label="Needs a look" />}
              <span className="small muted truncate">
                {[datedStandingOf(decision), project].filter(Boolean).join(' · ')}
              </span>
            </div>
          </>
        );
      }}
    </VirtualList>
  );
}
