import { useMemo, useState } from 'react';
import { baseName } from '#shared/markdown/file-kinds';
import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/fields';
import { plural } from '../ui/format';
import { useShortcuts } from '../ui/shortcuts';
import { act } from '../ui/toast';
import { MoveDialog, PruneDialog } from './close-up';
import { Gauge, percentOf } from './gauge';
import type { Scene } from './scene';
import { emptyBasket, useGarden } from './store';

const MOST_BUDGETS = 3;

/** What has been picked, and what pruning it would free. Entries that have since gone are passed over. */
export function Basket({ scene }: { readonly scene: Scene }) {
  const basket = useGarden((state) => state.basket);
  const tool = useGarden((state) => state.tool);
  const [previewing, setPreviewing] = useState(false);
  const [moving, setMoving] = useState(false);
  const leaves = useMemo(
    () =>
      basket.size === 0
        ? []
        : [...scene.plants.values()].flatMap(({ branches }) =>
            branches.flatMap((branch) => branch.leaves.filter(({ id }) => basket.has(id))),
          ),
    [basket, scene.plants],
  );
  const ids = leaves.map(({ id }) => id);
  const pins =
    ids.length === 0
      ? 0
      : [...scene.vitals.values()].reduce(
          (sum, plant) =>
            sum + Object.keys(plant.leaves).filter((id) => basket.has(id) && plant.leaves[id]!.pinned).length,
          0,
        );
  const filled = ids.length > 0;
  const relieved = useQuery('garden.relief', filled ? { ids } : null, { keepPrevious: true }).data ?? [];
  const markAll = async (method: 'curate.confirm' | 'curate.pin') => (await act(method, { ids })) && emptyBasket();
  useShortcuts('Garden', [
    { label: 'Preview and prune the basket', keys: 'shift+x', enabled: filled, run: () => setPreviewing(true) },
    { label: 'Mark the basket as still true', keys: 'shift+c', enabled: filled, run: () => markAll('curate.confirm') },
    { label: 'Move the basket to a scope', keys: 'shift+o', enabled: filled, run: () => setMoving(true) },
    { label: 'Empty the basket', keys: 'shift+b', enabled: filled, run: emptyBasket },
  ]);

  return (
    <section className="basket" aria-label="Basket">
      <p role="status">
        {filled ? (
          <strong>{`Basket: ${plural(ids.length, 'entry')}, ${plural(
            leaves.reduce((sum, leaf) => sum + leaf.tokens, 0),
            'token',
          )} freed`}</strong>
        ) : (
          <span className="small muted">The basket is empty. Shift-click leaves, or draw a loop round them.</span>
        )}
      </p>
      {pins > 0 && <p className="small muted">{`It holds ${plural(pins, 'pinned entry')}.`}</p>}
      {relieved.slice(0, MOST_BUDGETS).map(({ after, ...budget }) => (
        <div key={budget.file + budget.unit} className="basket-budget small muted">
          <span className="truncate" title={budget.file}>
            {baseName(budget.file)}
          </span>
          <span>{`${percentOf(budget)}% → ${percentOf({ used: after, limit: budget.limit })}%`}</span>
          <Gauge budget={budget} after={after} />
        </div>
      ))}
      <Checkbox
        label="Every click picks"
        checked={tool === 'pick'}
        onChange={(picks) => useGarden.setState({ tool: picks ? 'pick' : 'read' })}
      />
      {filled && (
        <>
          <Button variant="primary" keys="shift+x" onClick={() => setPreviewing(true)}>
            Preview and prune
          </Button>
          <div className="row wrap basket-more">
            <Button size="small" onClick={() => markAll('curate.confirm')}>
              All still true
            </Button>
            <Button size="small" onClick={() => markAll('curate.pin')}>
              Pin all
            </Button>
            <Button size="small" onClick={() => setMoving(true)}>
              Move all
            </Button>
            <Button size="small" variant="ghost" onClick={emptyBasket}>
              Empty
            </Button>
          </div>
        </>
      )}
      {moving && filled && <MoveDialog ids={ids} onDone={emptyBasket} onClose={() => setMoving(false)} />}
      {previewing && filled && <PruneDialog ids={ids} onClose={() => setPreviewing(false)} />}
    </section>
  );
}
