import { Recycle, SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import type { Composted } from '#shared/contract/curate';
import { fold, holdsWords } from '#shared/fold';
import { useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { Paints } from '../garden/picture/foliage';
import { Button } from '../ui/button';
import { ChoiceFilter, TextFilter } from '../ui/filters';
import { plural } from '../ui/format';
import { ScreenHeader } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { act } from '../ui/toast';
import { VirtualList } from '../ui/virtual-list';
import { CompostRow, HOW_NAMES } from './compost-row';
import './compost.css';

const HOWS = Object.entries(HOW_NAMES).map(([value, label]) => ({ value, label }));

function sift(heap: readonly Composted[], typed: string, how: string): readonly Composted[] {
  const matches = holdsWords(typed);
  return heap.filter((item) => {
    const all = [item.text, item.why, item.successorText, item.file, ...item.headings].join('\n');
    return (!how || item.how === how) && matches(fold(all));
  });
}

export function Screen() {
  const query = useQuery('curate.compost', {});
  const chosen = useRoute((route) => route.params.id);
  const [typed, setTyped] = useState('');
  const [how, setHow] = useState('');
  const words = useDeferredValue(typed);
  const items = useMemo(() => sift(query.data ?? [], words, how), [query.data, words, how]);
  const retired = useMemo(() => new Set(query.data?.map(({ id }) => id)), [query.data]);
  const active = items.findIndex(({ id }) => id === chosen);
  const moveTo = (index: number) => items[index] && setParams({ id: items[index].id });
  const restore = (id: string) => act('curate.restore', { id });
  const clear = () => {
    setTyped('');
    setHow('');
  };
  useShortcuts('Compost', [
    { label: 'Next entry', keys: ['down', 'j'], palette: false, run: () => moveTo(active + 1) },
    { label: 'Previous entry', keys: ['up', 'k'], palette: false, run: () => moveTo(active - 1) },
    { label: 'Restore', keys: 'z', enabled: active >= 0, run: () => restore(chosen!) },
  ]);

  function follow(successor: string) {
    if (!retired.has(successor)) return navigate('garden', { entry: successor });
    clear();
    setParams({ id: successor });
  }

  return (
    <div className="screen">
      <Paints />
      <ScreenHeader
        title="Compost"
        subtitle={
          query.data && `${plural(query.data.length, 'retired entry')}. No agent reads them, and each can be put back.`
        }
      >
        <div className="filters" role="search" aria-label="Filter the compost">
          <TextFilter screen="Compost" value={typed} onChange={setTyped} />
          <ChoiceFilter label="How it was retired" any="Everything" options={HOWS} value={how} onChange={setHow} />
        </div>
      </ScreenHeader>
      <Loaded query={query}>
        {(heap) => {
          if (heap.length === 0) {
            return (
              <Empty icon={Recycle} title="The compost is empty">
                What you prune or supersede is kept here, with the reason.
              </Empty>
            );
          }
          if (items.length === 0)
            return (
              <Empty
                icon={SearchX}
                tone="neutral"
                title="Nothing matches"
                actions={<Button onClick={clear}>Show everything</Button>}
              />
            );
          return (
            <VirtualList
              className="compost-list"
              label="Retired entries"
              items={items}
              keyOf={({ id, at }) => id + at}
              rowHeight={110}
              activeIndex={active}
            >
              {(item, index) => (
                <CompostRow item={item} active={index === active} onRestore={restore} onFollow={follow} />
              )}
            </VirtualList>
          );
        }}
      </Loaded>
    </div>
  );
}
