import { useCallback, useEffect, useMemo, useState } from 'react';
import { tally } from '#shared/collections';
import type { Plant } from '#shared/contract/garden';
import type { Role } from '#shared/contract/roles';
import { useQuery } from '../client/query';
import { afterPaint } from '../client/turns';
import { useToday } from './days';
import { useUnprunedPlants } from './falling';
import { type Matcher, isFiltering, matcherOf } from './filter';
import { type Bed, type Seedling, bedsOf } from './layout/beds';
import { useProjectBeds } from './project/use-project-beds';
import { type Scene, countLeaves, isOfMemory, looksOf } from './scene';
import { joinSkills } from './skills';
import { useGarden } from './store';
import { type ByFile, usePlants, useVitals } from './use-delta';

/** A filter only fades the plants of a small garden. In a larger one, the matches would be lost among the rest. */
const MOST_PLANTS_FADED = 24;
const NONE = new Map<string, never>();

/** The last beds, which stay for as long as no file comes, goes or changes its number of entries. */
let planted: { readonly seedlings: readonly Seedling[]; readonly beds: readonly Bed[] } = { seedlings: [], beds: [] };

const isSame = (one: Seedling, other: Seedling) =>
  one.file === other.file && one.role === other.role && one.entries === other.entries && one.project === other.project;

/** Today's beds, with a plot added for each file that has gone since the day shown. */
function bedsFor(today: Scene['plants'], shown: Scene['plants']) {
  const seedlings = [...new Map([...shown, ...today]).values()].map((plant) => ({
    file: plant.file,
    role: plant.role,
    project: plant.project,
    entries: countLeaves(plant),
  }));
  const before = planted.seedlings;
  if (before.length !== seedlings.length || !seedlings.every((own, index) => isSame(own, before[index]!)))
    planted = { seedlings, beds: bedsOf(seedlings) };
  return planted.beds;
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
    const changes = queue?.flatMap((item) => (item.kind === 'proposal' ? item.changes : [])) ?? [];
    return tally(changes.map(({ file }) => file));
  }, [queue]);
  // Of a file's several budgets, the fullest is the one that matters.
  const budgets = useMemo(
    () => new Map([...(uses ?? [])].sort((a, b) => a.used / a.limit - b.used / b.limit).map((use) => [use.file, use])),
    [uses],
  );
  return { buds, budgets };
}

/** Leaves out the plants with no match: those that are folded away, and all of them in a large garden. */
function applyFilter(whole: Scene, folded: readonly Role[]) {
  const plants = [...whole.plants.values()];
  const counts = new Map(
    plants.map((plant) => [plant.file, looksOf(whole, plant).filter((look) => !look.faded).length]),
  );
  const isSmall = plants.filter(({ role }) => !folded.includes(role)).length <= MOST_PLANTS_FADED;
  const beds = whole.beds
    .map((bed) =>
      isSmall && !folded.includes(bed.role)
        ? bed
        : { ...bed, seedlings: bed.seedlings.filter(({ file }) => counts.get(file)) },
    )
    .filter((bed) => bed.seedlings.length > 0);
  const sum = (some: readonly { file: string }[]) => some.reduce((total, { file }) => total + counts.get(file)!, 0);
  return { scene: { ...whole, beds }, matching: { all: sum(plants), inMemory: sum(plants.filter(isOfMemory)) } };
}

/** Gathers the scene. It is there as soon as the plants are; ages, flags, buds and budgets fill in as they arrive. */
export function useScene() {
  const aimed = useGarden((state) => state.day);
  const filtering = useGarden((state) => isFiltering(state.filter));
  const searching = useGarden((state) => state.filter.text.trim() !== '');
  const folded = useGarden((state) => state.folded);
  const openFile = useGarden((state) => state.openFile);
  const [day, setDay] = useState(aimed);
  const [except, setExcept] = useState<string>();
  // Words are looked for in every file, and a file that is opened by name is shown whatever its role.
  const folding = { folded: searching ? [] : [...folded], except };
  const today = usePlants(null, folding);
  const shown = usePlants(day, folding);
  const vitals = useVitals(day, folding);
  const { isBare, reload } = today;
  // Whatever the core works on meanwhile takes the processor from the first picture, so the rest is asked for after it.
  const hasPlants = today.data !== undefined;
  const [isDrawn, setIsDrawn] = useState(hasPlants);
  useEffect(() => (hasPlants ? afterPaint(() => setIsDrawn(true)) : undefined), [hasPlants]);
  useEffect(() => void (isDrawn && isBare && reload()), [isDrawn, isBare, reload]);
  if (openFile && openFile !== except && shown.data?.get(openFile)?.folded) setExcept(openFile);
  if (!openFile && except) setExcept(undefined);
  // A drag passes hundreds of days, so the next is asked for only when the last has come.
  if (aimed !== day && (aimed === null || day === null || !(shown.loading || vitals.loading))) setDay(aimed);

  const date = useToday();
  const now = Date.parse(`${day ?? date}T23:59`) / 60_000;
  const matches = useMatcher(day, now);
  const { buds, budgets } = useBudsAndBudgets(day, isDrawn);
  const ofDay = shown.data ?? NONE;
  const projects = useProjectBeds();
  const showsProjects = useGarden((state) => state.showsProjects) && !day;
  const ofProjects = (showsProjects && projects.plants) || NONE;
  const join = useCallback((own: ByFile<Plant>) => joinSkills([...own.values(), ...ofProjects.values()]), [ofProjects]);
  const grown = useMemo(() => join(ofDay), [join, ofDay]);
  // The beds are those of the whole plants, so a falling leaf does not lay them out again.
  const unpruned = useUnprunedPlants(ofDay);
  const plants = useMemo(() => (unpruned === ofDay ? grown : join(unpruned)), [join, grown, ofDay, unpruned]);
  const allVitals = useMemo(
    () => new Map([...(vitals.data ?? NONE), ...(projects.vitals ?? NONE)]),
    [vitals.data, projects.vitals],
  );
  const ofToday = today.data ?? NONE;
  // Mostly today's plants are the ones shown, and then they need not be gathered twice.
  const plantsOfToday = useMemo(() => (ofDay === ofToday ? NONE : joinSkills(ofToday.values())), [ofDay, ofToday]);
  const allBeds = useMemo(() => bedsFor(plantsOfToday, grown), [plantsOfToday, grown]);
  const beds = useMemo(
    () => allBeds.filter(({ role }) => searching || !folded.includes(role)),
    [allBeds, searching, folded],
  );

  const { scene, matching } = useMemo(() => {
    const whole: Scene = { beds, plants, vitals: allVitals, buds, budgets, matches, now };
    return filtering ? applyFilter(whole, folded) : { scene: whole, matching: null };
  }, [beds, plants, allVitals, buds, budgets, matches, now, filtering, folded]);

  return {
    scene,
    matching,
    day,
    isDrawn,
    today: today.data,
    projectPlants: projects.plants ?? NONE,
    plantsQuery: shown,
    vitalsQuery: vitals,
  };
}
