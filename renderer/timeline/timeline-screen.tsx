import { History, SearchX } from 'lucide-react';
import { useMemo } from 'react';
import type { Failure } from '#shared/errors';
import { filterTimeline, type TimelineItem } from '#shared/journal/timeline';
import { failureOf } from '../client/client';
import { useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { ScreenHeader } from '../ui/screen';
import { Empty, Loaded } from '../ui/states';
import { DayList } from './day-list';
import { filterOf } from './filter';
import { clearFilter, FilterBar } from './filter-bar';
import { Lanes } from './lanes';
import { Reader } from './reader';
import { rowsOf } from './rows';
import './timeline.css';

const open = (item: string | undefined) => setParams({ item, step: undefined });

/** `filter` is JSON so that opening an item, which changes the route, does not filter again. */
function matching(all: readonly TimelineItem[], filter: string): { items: TimelineItem[]; failure?: Failure } {
  try {
    return { items: filterTimeline(all, JSON.parse(filter), new Date()) };
  } catch (error) {
    return { items: [], failure: failureOf(error) };
  }
}

interface TimelineProps extends ReturnType<typeof matching> {
  readonly all: readonly TimelineItem[];
  readonly filter: string;
  readonly opened: string | undefined;
}

function Timeline({ all, filter, items, failure, opened }: TimelineProps) {
  const rows = useMemo(() => rowsOf(items), [items]);
  const selected = items.find(({ id }) => id === opened) ?? items.find(({ source }) => source === opened);
  if (all.length === 0) {
    return (
      <Empty
        icon={History}
        title="Nothing has happened yet"
        actions={<Button onClick={() => navigate('agents')}>Set up agents</Button>}
      >
        Checkpoints, decisions, runs and verdicts appear here as you and your agents work.
      </Empty>
    );
  }
  return (
    <>
      <FilterBar items={all} />
      {items.length === 0 ? (
        <Empty
          icon={SearchX}
          tone="neutral"
          title={failure?.message ?? 'Nothing matches'}
          actions={<Button onClick={clearFilter}>Show everything</Button>}
        >
          {failure?.hint ?? 'No item passes all of these filters.'}
        </Empty>
      ) : (
        <>
          <Lanes key={filter} items={items} selected={selected} onOpen={open} />
          <DayList rows={rows} selected={selected?.id} onOpen={open} />
        </>
      )}
    </>
  );
}

export function Screen() {
  const query = useQuery('journal.timeline', {});
  const opened = useRoute((route) => route.params.item);
  const filter = useRoute((route) => JSON.stringify(filterOf(route.params)));
  const shown = useMemo(() => matching(query.data ?? [], filter), [query.data, filter]);
  const total = query.data?.length ?? 0;
  const count = `${shown.items.length < total ? `${shown.items.length.toLocaleString('en-GB')} of ` : ''}${plural(total, 'item')}`;
  return (
    <div className="timeline">
      <div className="screen">
        <ScreenHeader title="Timeline" subtitle={total > 0 ? count : undefined} />
        <Loaded query={query} label="Reading the journal">
          {(all) => <Timeline all={all} filter={filter} {...shown} opened={opened} />}
        </Loaded>
      </div>
      {opened && <Reader id={opened} onClose={() => open(undefined)} />}
    </div>
  );
}
