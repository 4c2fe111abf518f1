import { Leaf } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Doubt } from '#shared/contract/garden';
import { useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { Paints } from '../garden/picture/foliage';
import { Button } from '../ui/button';
import { Chip } from '../ui/chip';
import { formatNumber } from '../ui/format';
import { ScreenHeader } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { DoubtCard } from './doubt-card';
import { DoubtList, keyOf } from './doubt-list';
import './prune.css';

/** The stop that is shown. When it has been settled and is gone, the one that took its place follows. */
interface Cursor {
  readonly key: string | null;
  readonly index: number;
}

function Walk({ doubts }: { readonly doubts: readonly Doubt[] }) {
  const [cursor, setCursor] = useState<Cursor>({ key: null, index: 0 });
  const found = doubts.findIndex((doubt) => keyOf(doubt) === cursor.key);
  const index = found >= 0 ? found : Math.min(cursor.index, doubts.length - 1);
  const doubt = doubts[index]!;
  const moveTo = (next: number) => doubts[next] && setCursor({ key: keyOf(doubts[next]), index: next });
  // The next stop may go too, if it was about the same entry; then this place in the list is the right one.
  const moveOn = () => setCursor({ key: keyOf(doubts[index + 1] ?? doubts[0]!), index });
  useShortcuts('Prune', [
    { label: 'Next entry', keys: ['down', 'j'], palette: false, run: () => moveTo(index + 1) },
    { label: 'Previous entry', keys: 'up', palette: false, run: () => moveTo(index - 1) },
  ]);
  return (
    <div className="prune-walk">
      <DoubtList doubts={doubts} index={index} onChoose={moveTo} />
      <DoubtCard
        key={keyOf(doubt)}
        doubt={doubt}
        position={`${formatNumber(index + 1)} of ${formatNumber(doubts.length)}`}
        onDone={moveOn}
      />
    </div>
  );
}

export function Screen() {
  const query = useQuery('garden.doubts', {});
  const file = useRoute((route) => route.params.file);
  const doubts = useMemo(
    () => query.data?.filter((doubt) => !file || doubt.files.includes(file)) ?? [],
    [query.data, file],
  );
  return (
    <div className="screen">
      <Paints />
      <ScreenHeader
        title="Prune"
        subtitle="Flagged entries, worst first. The flags only suggest: you decide, and every step can be undone."
      >
        {file && (
          <Chip pressed title="Show every file" onClick={() => setParams({ file: null })}>
            Only {file} ✕
          </Chip>
        )}
      </ScreenHeader>
      <Loaded query={query} label="Looking over the entries">
        {() =>
          doubts.length > 0 ? (
            <Walk doubts={doubts} />
          ) : (
            <Empty
              icon={Leaf}
              title="Nothing to prune"
              actions={<Button onClick={() => navigate('garden')}>Go to the garden</Button>}
            >
              No entry is repeated, contradicted, expired or overdue for a look.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
