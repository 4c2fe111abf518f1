import { CheckCheck } from 'lucide-react';
import { useQuery } from '../client/query';
import { setParams } from '../client/router';
import { EmptyWithConsent } from '../sessions/empty-with-consent';
import { Button } from '../ui/button';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded, Loading } from '../ui/states';
import { Batch } from './batch';
import { ItemDetail } from './item-detail';
import { PickList } from '../ui/pick-list';
import { QueueRow } from './queue-row';
import { openQuickAdd } from './quick-add-store';
import { ReviewPanes, showTab } from './review-panes';
import { useOpenItem } from './use-open-item';

function NothingWaits() {
  const hasSessions = Boolean(useQuery('sessions.state', {}, { background: true }).data?.sessions);
  return (
    <EmptyWithConsent>
      <Empty
        icon={CheckCheck}
        title="Nothing is waiting"
        actions={
          <>
            {hasSessions && (
              <Button variant="primary" onClick={() => showTab('lessons')}>
                See what you keep asking for
              </Button>
            )}
            <Button onClick={openQuickAdd}>Add your own entry</Button>
            <Button keys="h" onClick={() => showTab('past')}>
              Past verdicts
            </Button>
          </>
        }
      >
        What your agents propose, edit or commit appears here.
      </Empty>
    </EmptyWithConsent>
  );
}

export function Waiting() {
  const query = useQuery('review.queue', {});
  const open = useOpenItem(query);
  const { item, queue } = open;
  useShortcuts('Review', [
    { label: 'Next item', keys: 'j', palette: false, run: () => open.step(1) },
    { label: 'Previous item', keys: 'k', palette: false, run: () => open.step(-1) },
  ]);

  const list = queue.length > 0 && (
    <>
      <PickList
        label="Waiting for review"
        items={queue}
        keyOf={({ id }) => id}
        groupOf={({ kind }) => (kind === 'proposal' ? 'Proposed' : 'Changed outside Coppice')}
        picked={item?.id}
        onPick={(id) => setParams({ item: id })}
        rowHeight={80}
      >
        {(row) => <QueueRow item={row} />}
      </PickList>
      <Batch queue={queue} open={open} />
    </>
  );
  const nothing = query.loading && queue.length > 0 ? <Loading /> : <NothingWaits />;
  return (
    <ReviewPanes tab="waiting" list={list}>
      <Loaded query={query} label="Reading the queue">
        {() => (item ? <ItemDetail key={item.id} item={item} queue={queue} open={open} /> : nothing)}
      </Loaded>
    </ReviewPanes>
  );
}
