import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Delta, Folding, Plant, PlantVitals, Stamped, WantedPlants } from '#shared/contract/garden';
import { type CallOptions, call, onEvent } from '../client/client';
import type { Query } from '../client/query';
import { type QueryState, createQueryCache } from '../client/query-cache';
import { goAfter, goFirst } from '../client/turns';
import { growBare, isBare } from './bare-plants';

export type ByFile<Item> = ReadonlyMap<string, Item>;
type Ask<Item extends Stamped> = (input: WantedPlants, options: CallOptions) => Promise<Delta<Item>>;

const cache = createQueryCache();
onEvent('changed', cache.reloadAll);
const keysOfToday = new Map<string, string>();

/** Makes a hook like `useQuery` for a method that answers with a delta. What has not changed stays the same object. */
function followDeltas<Item extends Stamped & { readonly file: string }>(name: string, ask: Ask<Item>) {
  const latest = new Map<'today' | 'past', ByFile<Item>>();

  async function load(day: string | null, folding: Folding, options: CallOptions): Promise<ByFile<Item>> {
    const held = new Map(
      [...latest.values()].flatMap((items) => [...items.values()]).map((item) => [item.stamp, item]),
    );
    const { stamps, fresh } = await ask({ ...folding, day: day ?? undefined, known: [...held.keys()] }, options);
    for (const item of fresh) held.set(item.stamp, item);
    const items = stamps.map((stamp) => held.get(stamp)!);
    const before = latest.get(day ? 'past' : 'today');
    if (before?.size === items.length && items.every((item) => before.get(item.file) === item)) return before;
    const after = new Map(items.map((item) => [item.file, item]));
    latest.set(day ? 'past' : 'today', after);
    return after;
  }

  /** While another day loads, the last one stays. */
  return function useDelta(day: string | null, folding: Folding): Query<ByFile<Item>> {
    const key = JSON.stringify([name, day, folding]);
    const query = cache.get(key, (options) => load(day, folding, options));
    useEffect(() => {
      if (!day) keysOfToday.set(name, key);
    }, [day, key]);
    const state = useSyncExternalStore(query.subscribe, query.getState) as QueryState<ByFile<Item>>;
    const [previous, setPrevious] = useState(state.data);
    if (state.data && state.data !== previous) setPrevious(state.data);
    return { ...state, data: state.data ?? previous, reload: query.reload, cancel: query.cancel };
  };
}

async function askForPlants({ day, known, ...folding }: WantedPlants, options: CallOptions): Promise<Delta<Plant>> {
  if (day || known.length > 0) return call('garden.plants', { ...folding, day, known }, options);
  const first = await call('garden.firstPlants', folding, options);
  return 'bare' in first ? growBare(first.bare) : first;
}

const usePlantDeltas = followDeltas<Plant>('plants', (input, options) => goFirst(() => askForPlants(input, options)));

/** A large garden is drawn from bare plants, whose words follow. */
export function usePlants(day: string | null, folding: Folding) {
  const query = usePlantDeltas(day, folding);
  const [first] = query.data?.values() ?? [];
  return { ...query, isBare: first !== undefined && isBare(first) };
}

/** The core must never keep the picture waiting behind the detectors. */
export const useVitals = followDeltas<PlantVitals>('vitals', (input, options) =>
  goAfter(() => call('garden.vitals', input, options)),
);

export const useProjectPlants = followDeltas<Plant>('project plants', (input, options) =>
  goAfter(() => call('garden.projectPlants', input, options)),
);

export const useProjectVitals = followDeltas<PlantVitals>('project vitals', (input, options) =>
  goAfter(() => call('garden.projectVitals', input, options)),
);

/** Settles once the plants on screen are those of the memory as it is now. */
export const plantsCaughtUp = () => cache.find(keysOfToday.get('plants') ?? '')?.reload();
