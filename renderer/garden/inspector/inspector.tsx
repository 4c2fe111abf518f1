import { isProjectEntry } from '#shared/contract/project-entry';
import { ScrollArea } from '../../ui/scroll-area';
import { EntryPanel, ProjectEntryPanel } from '../close-up';
import { type Scene, findLeaf } from '../scene';
import { useGarden } from '../store';
import { Overview } from './overview';
import './inspector.css';

/** The selected entry; or else how the open plant, or the whole garden, is doing. */
export function Inspector({ scene, day }: { readonly scene: Scene; readonly day: string | null }) {
  const selected = useGarden((state) => state.selected);
  const openFile = useGarden((state) => state.openFile);
  return (
    <ScrollArea className="inspector">
      {selected && isProjectEntry(selected) ? (
        <ProjectEntryPanel id={selected} />
      ) : selected ? (
        <EntryPanel id={selected} day={day} findOpening={() => findLeaf(scene.plants, selected)?.leaf.text} />
      ) : (
        <Overview scene={scene} file={openFile} day={day} />
      )}
    </ScrollArea>
  );
}
