import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Plant } from '#shared/contract/garden';
import { call } from '../client/client';
import { setParams, useRoute } from '../client/router';
import { Button } from '../ui/button';
import { formatDate, formatNumber, plural } from '../ui/format';
import { FailureNotice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { runKeys, useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded, Loading } from '../ui/states';
import { toastFailure } from '../ui/toast';
import { Basket } from './basket';
import { GardenList, PlantView, closeUp } from './close-up';
import { NO_FILTER } from './filter';
import { FoldChips } from './fold-chips';
import { Inspector } from './inspector/inspector';
import { BedsPicture } from './picture/beds-picture';
import { Paints } from './picture/foliage';
import { ProjectsChip } from './project/project-summary';
import { type Scene, countLeaves, findLeaf, isOfMemory } from './scene';
import { Scrubber } from './scrubber';
import { plantAt } from './skills';
import { changeFilter, openPlant, select, useGarden } from './store';
import { Toolbar } from './toolbar';
import type { ByFile } from './use-delta';
import { useScene } from './use-scene';
import './garden.css';

const VIEWS = [
  { value: 'picture', label: 'Garden' },
  { value: 'list', label: 'List' },
] as const;

const focusList = () => document.querySelector<HTMLElement>('.entry-list')?.focus();

const showView = (view: 'picture' | 'list') => useGarden.setState({ view, openFile: null });

function switchView(): void {
  flushSync(() => showView(useGarden.getState().view === 'list' ? 'picture' : 'list'));
  focusList();
}

/** Only the core knows which file holds an entry that is folded away. */
async function openFoldedEntry(id: string): Promise<void> {
  const entry = await call('garden.entry', { id });
  if (entry && useGarden.getState().selected === id) openPlant(entry.file);
}

/** Follows `?entry=` and `?file=` once the plants are there, then takes them out of the address. */
function useLinks(plants: ByFile<Plant> | undefined) {
  const { entry, file } = useRoute((route) => route.params);
  useEffect(() => {
    if ((!entry && !file) || !plants?.size) return;
    const holder = entry && findLeaf(plants, entry);
    useGarden.setState({
      day: null,
      filter: NO_FILTER,
      selected: entry ?? null,
      openFile: holder ? holder.file : (file ?? null),
    });
    if (entry && !holder) openFoldedEntry(entry).catch(toastFailure);
    setParams({ entry: null, file: null });
  }, [entry, file, plants]);
}

interface StageProps {
  readonly scene: Scene;
  readonly files: readonly Plant[];
  readonly matching: number | undefined;
}

function Stage({ scene, files, matching }: StageProps) {
  const view = useGarden((state) => state.view);
  const openFile = useGarden((state) => state.openFile);
  const [lastOpen, setLastOpen] = useState(openFile);
  if (openFile && openFile !== lastOpen) setLastOpen(openFile);

  if (files.some(({ file, folded }) => folded && file === openFile)) return <Loading />;
  if (openFile) return <PlantView key={openFile} scene={scene} file={openFile} />;
  if (matching === 0) {
    const clear = <Button onClick={() => changeFilter(NO_FILTER)}>Clear the filters</Button>;
    return <Empty icon={SearchX} tone="neutral" title="No entry matches" actions={clear} />;
  }
  if (scene.beds.length === 0) {
    const add = (
      <Button variant="primary" onClick={() => runKeys('mod+n')}>
        Add an entry
      </Button>
    );
    if (files.length > 0) {
      return (
        <Empty title="No file here is memory yet" actions={<FoldChips files={files} />}>
          Agents load none of these files, and none looks like their notes. Open one to give it another role.
        </Empty>
      );
    }
    return (
      <Empty title="Nothing is planted yet" actions={add}>
        Each Markdown file in the memory grows here as a plant, with a leaf for each entry.
      </Empty>
    );
  }
  if (view === 'list') return <GardenList scene={scene} />;
  return <BedsPicture scene={scene} returningFrom={lastOpen ? plantAt(scene.plants, lastOpen)?.file : undefined} />;
}

export function Screen() {
  const { scene, matching, day, isDrawn, today, projectPlants, plantsQuery, vitalsQuery } = useScene();
  const view = useGarden((state) => state.view);
  const files = useMemo(() => [...(plantsQuery.data?.values() ?? [])], [plantsQuery.data]);
  const memoryFiles = useMemo(() => files.filter(isOfMemory).length, [files]);
  const total = useMemo(
    () => [...scene.plants.values()].filter(isOfMemory).reduce((sum, plant) => sum + countLeaves(plant), 0),
    [scene.plants],
  );
  useEffect(() => void (isDrawn && closeUp.preload()), [isDrawn]);
  const isFillingIn = closeUp.useIsPending() || (plantsQuery.isBare && !plantsQuery.error);
  useLinks(today);
  useShortcuts('Garden', [
    { label: 'Switch between garden and list', keys: 'l', run: switchView },
    {
      label: 'Deselect, or go back to all beds',
      keys: 'escape',
      palette: false,
      run: () => (useGarden.getState().selected ? select(null) : openPlant(null)),
    },
  ]);

  const summary = [
    matching === null
      ? `${plural(total, 'entry')} in ${plural(memoryFiles, 'file')}`
      : `${plural(matching.inMemory, 'entry')} of ${formatNumber(total)}`,
    matching &&
      matching.all > matching.inMemory &&
      `${formatNumber(matching.all - matching.inMemory)} outside the memory`,
    day && `as on ${formatDate(day)}`,
    !vitalsQuery.data && vitalsQuery.loading && 'reading ages and flags…',
  ];
  return (
    <div className="garden" data-loading={(today && isFillingIn) || undefined}>
      <Paints />
      <div className="garden-main">
        <header className="garden-header">
          <h1>Garden</h1>
          <p className="grow truncate small muted" role="status">
            {plantsQuery.data && summary.filter(Boolean).join(' · ')}
          </p>
          {!day && <ProjectsChip plants={[...projectPlants.values()]} />}
          {scene.beds.length > 0 && <FoldChips files={files} />}
          <Segmented label="View" value={view} options={VIEWS} onChange={showView} />
        </header>
        <Toolbar scene={scene} />
        <Loaded query={plantsQuery} label="Growing the garden">
          {() => (
            <>
              {!plantsQuery.error && (
                <FailureNotice
                  failure={vitalsQuery.error}
                  actions={
                    <Button size="small" onClick={vitalsQuery.reload}>
                      Try again
                    </Button>
                  }
                />
              )}
              <Stage scene={scene} files={files} matching={matching?.all} />
              <Scrubber />
            </>
          )}
        </Loaded>
      </div>
      <aside className="garden-side" aria-label="Inspector">
        {plantsQuery.data && <Inspector scene={scene} day={day} />}
        {plantsQuery.data && !day && <Basket scene={scene} />}
      </aside>
    </div>
  );
}
