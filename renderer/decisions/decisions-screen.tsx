import { Plus, SearchX, Signpost } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ListedDecision } from '#shared/contract/decisions';
import { dayOf } from '#shared/journal/days';
import { useQuery } from '../client/query';
import { useRoute } from '../client/router';
import { Button } from '../ui/button';
import { formatDate, plural } from '../ui/format';
import { ScreenHeader } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { DecisionDetail } from './decision-detail';
import { DecisionList } from './decision-list';
import { FilterBar } from './filter-bar';
import { RecordDialog } from './record-dialog';
import { applyFilter, isDue, NO_FILTER, setFilter, setRecording, useDecisions } from './store';
import './decisions.css';

const record = () => setRecording({});

function Browser({ decisions }: { readonly decisions: readonly ListedDecision[] }) {
  const filter = useDecisions((state) => state.filter);
  const asked = useRoute((route) => route.params.id);
  const drift = useQuery('decisions.drift', {}).data;
  const [today] = useState(() => dayOf(new Date()));
  const needsLook = (decision: ListedDecision) => isDue(decision, today) || drift?.[decision.id] !== undefined;
  const byId = useMemo(() => new Map(decisions.map((each) => [each.id, each])), [decisions]);
  const shown = applyFilter(decisions, filter, needsLook);
  const selected = asked ? byId.get(asked) : shown[0];
  const showAll = <Button onClick={() => setFilter(NO_FILTER)}>Show all</Button>;
  return (
    <>
      <FilterBar decisions={decisions} />
      <div className="decisions-panes">
        <div className="decisions-index">
          {filter.on && (
            <p className="decisions-held small" role="status">
              {plural(shown.length, 'decision')} held on {formatDate(filter.on)}
            </p>
          )}
          {shown.length > 0 ? (
            <DecisionList decisions={shown} selected={selected?.id} needsLook={needsLook} />
          ) : (
            <Empty icon={SearchX} tone="neutral" title="None match" actions={showAll} />
          )}
        </div>
        {selected && (
          <DecisionDetail
            key={selected.id}
            decision={selected}
            byId={byId}
            drift={drift?.[selected.id] ?? []}
            today={today}
          />
        )}
        {asked && !selected && (
          <Empty icon={Signpost} tone="neutral" title="This decision is not here">
            Its record was undone, removed or renamed, or it is kept on another machine.
          </Empty>
        )}
      </div>
    </>
  );
}

export function Screen() {
  const query = useQuery('decisions.list', {});
  const recording = useDecisions((state) => state.recording);
  const all = query.data ?? [];
  const holding = all.filter(({ status }) => status === 'accepted').length;
  useShortcuts('Decisions', [{ keys: 'n', label: 'Record a decision', run: record }]);
  return (
    <div className="screen">
      <ScreenHeader
        title="Decisions"
        subtitle={all.length > 0 && `${plural(all.length, 'decision')} · ${holding} in force`}
      >
        <Button variant="primary" icon={Plus} keys="n" onClick={record}>
          Record a decision
        </Button>
      </ScreenHeader>
      <Loaded query={query} label="Reading decisions">
        {(decisions) =>
          decisions.length > 0 ? (
            <Browser decisions={decisions} />
          ) : (
            <Empty
              icon={Signpost}
              title="No decisions yet"
              actions={<Button onClick={record}>Record the first</Button>}
            >
              Write down what you chose and what you turned down, so that no agent reopens it. Decision records, logs
              and checkpoints in the memory or in your projects appear here as they are.
            </Empty>
          )
        }
      </Loaded>
      {recording && <RecordDialog {...recording} />}
    </div>
  );
}
