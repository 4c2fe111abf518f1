import { SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { setParams, useRoute } from '../client/router';
import { Button } from '../ui/button';
import { formatDate, formatNumber, plural } from '../ui/format';
import { FailureNotice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { runKeys, useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { Basket } from './basket';
import { NO_FILTER } from './filter';
import { Inspector } from './inspector/inspector';
import { GardenList } from './list/garden-list';
import { BedsPicture } from './picture/beds-picture';
import { Paints } from './picture/foliage';
import { PlantView } from './plant-view';
import { type Scene, countLeaves, findLeaf } from './scene';
import { Scrubber } from './scrubber';
import { changeFilter, openPlant, select, useGarden } from './store';
import { Toolbar } from './toolbar';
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

/** Follows `?entry=` and `?file=` once the plants are there, then takes them out of the address. */
function useLinks(plants: Scene['plants']) {
  const { entry, file } = useRoute((route) => route.params);
  useEffect(() => {
    if ((!entry && !file) || plants.size === 0) return;
    const holder = entry && findLeaf(plants, entry);
    useGarden.setState({
      day: null,
      filter: NO_FILTER,
      selected: entry ?? null,
      openFile: holder ? holder.file : (file ?? null),
    });
    setParams({ entry: null, file: null });
  }, [entry, file, plants]);
}

function Stage({ scene, matching }: { readonly scene: Scene; readonly matching: number | null }) {
  const view = useGarden((state) => state.view);
  const openFile = useGarden((state) => state.openFile);
  const [lastOpen, setLastOpen] = useState(openFile);
  if (openFile && openFile !== lastOpen) setLastOpen(openFile);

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
    return (
      <Empty title="Nothing is planted yet" actions={add}>
        Each Markdown file in the memory grows here as a plant, with a leaf for each entry.
      </Empty>
    );
  }
  return view === 'list' ? <GardenList scene={scene} /> : <BedsPicture scene={scene} returningFrom={lastOpen} />;
}

export function Screen() {
  const { scene, matching, day, today, plantsQuery, vitalsQuery } = useScene();
  const view = useGarden((state) => state.view);
  const total = [...scene.plants.values()].reduce((sum, plant) => sum + countLeaves(plant), 0);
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
      ? `${plural(total, 'entry')} in ${plural(scene.plants.size, 'file')}`
      : `${plural(matching, 'entry')} of ${formatNumber(total)}`,
    day && `as on ${formatDate(day)}`,
    !vitalsQuery.data && vitalsQuery.loading && 'reading ages and flags…',
  ];
  return (
    <div className="garden">
      <Paints />
      <div className="garden-main">
        <header className="garden-header">
          <h1>Garden</h1>
          <p className="grow truncate small muted" role="status">
            {plantsQuery.data && summary.filter(Boolean).join(' · ')}
          </p>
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
              <Stage scene={scene} matching={matching} />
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
