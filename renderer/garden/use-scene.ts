import { useMemo, useState } from 'react';
import type { Plant } from '#shared/contract/garden';
import { useQuery } from '../client/query';
import { useToday } from './days';
import { useUnprunedPlants } from './falling';
import { type Matcher, isFiltering, matcherOf } from './filter';
import { bedsOf } from './layout/beds';
import { type Scene, countLeaves, looksOf } from './scene';
import { useGarden } from './store';
import { type ByFile, usePlants, useVitals } from './use-delta';

/** A filter only fades the plants of a small garden. In a larger one, the matches would be lost among the rest. */
const MOST_PLANTS_FADED = 24;
const NONE = new Map<string, never>();

/** Today's beds, with a plot added for each file that has gone since the day shown. */
function bedsFor(today: ByFile<Plant>, shown: ByFile<Plant>) {
  return bedsOf(
    [...new Map([...shown, ...today]).values()].map((plant) => ({
      file: plant.file,
      loaded: plant.loaded,
      entries: countLeaves(plant),
    })),
  );
}

function useMatcher(day: string | null, now: number): Matcher {
  const filter = useGarden((state) => state.filter);
  const words = filter.text.trim();
  const found = useQuery('garden.find', words ? { words, day: day ?? undefined } : null, { keepPrevious: true }).data;
  return useMemo(() => matcherOf(filter, found ? new Set(found) : null, now), [filter, found, now]);
}

/** Buds and budgets belong to today alone. */
function useBudsAndBudgets(day: string | null, ready: boolean) {
  const queue = useQuery('review.queue', ready && !day ? {} : null).data;
  const uses = useQuery('health.budgets', ready && !day ? {} : null).data;
  const buds = useMemo(() => {
    const counts = new Map<string, number>();
    for (const { file } of queue?.flatMap((item) => (item.kind === 'proposal' ? item.changes : [])) ?? []) {
      counts.set(file, (counts.get(file) ?? 0) + 1);
    }
    return counts;
  }, [queue]);
  // Of a file's several budgets, the fullest is the one that matters.
  const budgets = useMemo(
    () => new Map([...(uses ?? [])].sort((a, b) => a.used / a.limit - b.used / b.limit).map((use) => [use.file, use])),
    [uses],
  );
  return { buds, budgets };
}

/** Gathers the scene. It is there as soon as the plants are; ages, flags, buds and budgets fill in as they arrive. */
export function useScene() {
  const aimed = useGarden((state) => state.day);
  const filtering = useGarden((state) => isFiltering(state.filter));
  const [day, setDay] = useState(aimed);
  const today = usePlants(null);
  const shown = usePlants(day);
  const vitals = useVitals(day);
  // A drag passes hundreds of days, so the next is asked for only when the last has come.
  if (aimed !== day && (aimed === null || day === null || !(shown.loading || vitals.loading))) setDay(aimed);

  const date = useToday();
  const now = Date.parse(`${day ?? date}T23:59`) / 60_000;
  const matches = useMatcher(day, now);
  const { buds, budgets } = useBudsAndBudgets(day, today.data !== undefined);
  const plants = useUnprunedPlants(shown.data ?? NONE);
  const beds = useMemo(() => bedsFor(today.data ?? NONE, shown.data ?? NONE), [today.data, shown.data]);

  const { scene, matching } = useMemo(() => {
    const whole: Scene = { beds, plants, vitals: vitals.data ?? NONE, buds, budgets, matches, now };
    if (!filtering) return { scene: whole, matching: null };
    const counts = new Map(
      [...plants.values()].map((plant) => [plant.file, looksOf(whole, plant).filter((look) => !look.faded).length]),
    );
    const thinned = beds
      .map((bed) => ({ ...bed, seedlings: bed.seedlings.filter(({ file }) => counts.get(file)) }))
      .filter((bed) => bed.seedlings.length > 0);
    return {
      scene: plants.size > MOST_PLANTS_FADED ? { ...whole, beds: thinned } : whole,
      matching: [...counts.values()].reduce((sum, count) => sum + count, 0),
    };
  }, [beds, plants, vitals.data, buds, budgets, matches, now, filtering]);

  return { scene, matching, day, today: today.data ?? NONE, plantsQuery: shown, vitalsQuery: vitals };
}
