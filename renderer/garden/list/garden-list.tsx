import { useEffect, useMemo } from 'react';
import { PathText } from '../../files/path-text';
import { formatDate, formatRelative } from '../../ui/format';
import { InlineMarkdown } from '../../ui/markdown';
import { percentOf } from '../gauge';
import { LeafIcon } from '../picture/foliage';
import { type LeafLook, type Scene, looksOf } from '../scene';
import { select, useGarden } from '../store';
import { isAiling, worstFlagOf } from '../tone';
import { FLAG_NAMES, readableRow } from '../wording';
import { EntryList, type RowPlace } from './entry-list';

/** What is wrong with an entry, or else how old it is. */
export function EntryNote({ scene, look }: { readonly scene: Scene; readonly look: LeafLook }) {
  const vitals = scene.vitals.get(look.file)?.leaves[look.leaf.id];
  const isPast = useGarden((state) => state.day !== null);
  if (!vitals) return null;
  const worst = worstFlagOf(vitals);
  const more = vitals.flags?.filter((kind) => kind !== worst && kind !== 'unconfirmed').length;
  const flags = worst && (more ? `${FLAG_NAMES[worst]} +${more}` : FLAG_NAMES[worst]);
  return (
    <span className="entry-note truncate" data-flagged={isAiling(look.tone) || undefined}>
      {flags || (isPast ? formatDate(vitals.changed * 60_000) : formatRelative(vitals.changed * 60_000))}
    </span>
  );
}

/** Every entry that the filter lets through, bed by bed. */
export function GardenList({ scene }: { readonly scene: Scene }) {
  const looks = useMemo(
    () =>
      scene.beds
        .flatMap((bed) => bed.seedlings.flatMap(({ file }) => scene.plants.get(file) ?? []))
        .flatMap((plant) => looksOf(scene, plant).filter((look) => !look.faded)),
    [scene],
  );

  const arriving = useGarden((state) => state.arriving);
  useEffect(() => {
    const first = arriving && looks.find(({ file }) => scene.plants.get(file)?.role === arriving);
    if (!first) return;
    select(first.leaf.id);
    useGarden.setState({ arriving: null });
  }, [arriving, looks, scene.plants]);

  function titles({ file, heading }: LeafLook, { previous }: RowPlace) {
    const budget = scene.budgets.get(file);
    return (
      <>
        {previous?.file !== file && (
          <p className="list-file">
            <PathText path={file} /> {budget && <small>{percentOf(budget)}% full</small>}
          </p>
        )}
        {heading && (previous?.file !== file || previous.heading !== heading) && (
          <p className="list-heading eyebrow">{heading}</p>
        )}
      </>
    );
  }

  return (
    <EntryList label="Entries" className="garden-list" looks={looks} rowHeight={34} above={titles}>
      {(look) => (
        <>
          <LeafIcon tone={look.tone} />
          <span className="entry-text truncate">
            <InlineMarkdown text={readableRow(look.leaf.text)} />
          </span>
          <EntryNote scene={scene} look={look} />
        </>
      )}
    </EntryList>
  );
}
