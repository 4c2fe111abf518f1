import { Leaf } from 'lucide-react';
import { useState } from 'react';
import type { Doubts } from '#shared/contract/garden';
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

function Walk({ worst: doubts, total }: Doubts) {
  const [cursor, setCursor] = useState<Cursor>({ key: null, index: 0 });
  const found = doubts.findIndex((doubt) => keyOf(doubt) === cursor.key);
  const index = found >= 0 ? found : Math.min(cursor.index, doubts.length - 1);
  const doubt = doubts[index]!;
  // From here on the cursor follows this entry, and not its place in the list.
  if (found < 0) setCursor({ key: keyOf(doubt), index });
  // Asked for ahead, so that the next key shows its entry at once.
  const next = doubts[index + 1];
  useQuery('garden.entry', next ? { id: next.id } : null);
  useQuery('garden.entry', next?.other ? { id: next.other } : null);
  const moveTo = (to: number) => doubts[to] && setCursor({ key: keyOf(doubts[to]), index: to });
  // The next stop may go too, if it was about the same entry; then this place in the list is the right one.
  const moveOn = () => setCursor({ key: keyOf(next ?? doubts[0]!), index });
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
        position={`${formatNumber(index + 1)} of ${formatNumber(total)}`}
        onDone={moveOn}
      />
    </div>
  );
}

export function Screen() {
  const file = useRoute((route) => route.params.file);
  const query = useQuery('garden.doubts', { file });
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
        {(doubts) =>
          doubts.total > 0 ? (
            <Walk {...doubts} />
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
