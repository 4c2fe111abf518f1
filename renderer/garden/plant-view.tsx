import { ArrowLeft, ClipboardCopy, FileText } from 'lucide-react';
import { lazy, Suspense, useEffect, useMemo, useRef } from 'react';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { PathText } from '../files/path-text';
import { Button } from '../ui/button';
import { copyText, fileActions } from '../ui/file-actions';
import { Menu } from '../ui/menu';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loading } from '../ui/states';
import { Vine } from './list/vine';
import { Portrait } from './picture/portrait';
import { type Scene, looksOf } from './scene';
import { plantAt } from './skills';
import { openPage, openPlant, useGarden } from './store';

const ProjectPage = lazy(async () => ({ default: (await import('./project/project-page')).ProjectPage }));

const PAGES = [
  { value: 'entries', label: 'Entries' },
  { value: 'text', label: 'Text' },
  { value: 'history', label: 'History' },
] as const;

/** The closest zoom: one plant, and its entries beside their leaves. */
export function PlantView({ scene, file }: { readonly scene: Scene; readonly file: string }) {
  const frame = useRef<HTMLElement>(null);
  const plant = plantAt(scene.plants, file);
  const page = useGarden((state) => (plant?.project ? state.page : 'entries'));
  const looks = useMemo(() => (plant ? looksOf(scene, plant).filter((look) => !look.faded) : []), [scene, plant]);
  const cut = useQuery('health.budget', scene.budgets.has(file) ? { file } : null).data?.pastCut;
  const pastCut = useMemo(() => new Set(cut?.map(({ id }) => id)), [cut]);
  useShortcuts('Garden', [{ label: 'Back to all beds', keys: ['-', '0'], run: () => openPlant(null) }]);
  // The label that opened the plant is gone, and the focus with it.
  useEffect(() => frame.current?.querySelector<HTMLElement>('[role="listbox"]')?.focus(), []);

  return (
    <section ref={frame} className="plant-view" aria-label={plant?.file ?? file}>
      <div className="plant-view-header row">
        <Button size="small" variant="ghost" icon={ArrowLeft} onClick={() => openPlant(null)}>
          All beds
        </Button>
        <h2 className="grow">
          <PathText path={plant?.file ?? file} />
        </h2>
        {plant?.project && (
          <Segmented label="Page" value={page} options={PAGES} onChange={(next) => openPage(file, next)} />
        )}
        <Menu
          label="File actions"
          items={
            plant?.project
              ? [{ label: 'Copy path', icon: ClipboardCopy, run: () => copyText(file) }]
              : [
                  { label: 'Open in Files', icon: FileText, run: () => navigate('files', { file }) },
                  ...fileActions(file),
                ]
          }
        />
      </div>
      {page !== 'entries' ? (
        <Suspense fallback={<Loading />}>
          <ProjectPage file={file} page={page} />
        </Suspense>
      ) : plant ? (
        <div className="plant-view-body">
          <Portrait scene={scene} plant={plant} />
          {looks.length > 0 ? (
            <Vine scene={scene} looks={looks} pastCut={pastCut} folder={plant.parts && plant.file} />
          ) : (
            <Empty
              tone="neutral"
              title={plant.branches.length > 0 ? 'No entry here matches' : 'This file has no entries'}
            />
          )}
        </div>
      ) : (
        <Empty tone="neutral" title="This file is not in the garden on this day" />
      )}
    </section>
  );
}
