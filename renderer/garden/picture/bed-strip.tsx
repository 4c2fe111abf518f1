import { memo, useMemo } from 'react';
import type { Plant } from '#shared/contract/garden';
import { fnv1a } from '#shared/hash';
import { heaviestSession } from '#shared/roles/audience';
import { formatNumber, plural } from '../../ui/format';
import { NEAR_ZOOM, type Row, type Strip } from '../layout/rows';
import { type Scene, countBuds, countTokens } from '../scene';
import { Hills, Soil } from './ground';
import { PlantDrawing } from './plant-drawing';
import { PlantLabel } from './plant-label';
import { Sketch } from './sketch';
import { standIn } from './stand';

/** A plant with more leaves than this is sketched at any zoom: its leaves would be specks. */
export const MOST_LEAVES_DRAWN = 900;

interface Props {
  readonly scene: Scene;
  readonly row: Row;
  readonly strip: Strip;
  readonly zoom: number;
}

function describeLoad(plants: readonly Plant[]): string {
  const files = plants.map((plant) => ({ audience: plant.audience, tokens: countTokens(plant) }));
  const usual = heaviestSession(files.filter(({ audience }) => !audience?.owner));
  const most = heaviestSession(files);
  if (most === usual) return `${plural(usual, 'token')} of entries`;
  // A brief may hold the files of every sub-agent, so the whole comes first.
  const all = files.reduce((sum, { tokens }) => sum + tokens, 0);
  return `${plural(all, 'token')} of entries; up to ${formatNumber(most)} for an agent that reads only its own`;
}

function BedTitle({ scene, strip: { bed } }: Pick<Props, 'scene' | 'strip'>) {
  const plants = bed.seedlings.flatMap(({ file }) => scene.plants.get(file) ?? []);
  const isLoaded = bed.role === 'loaded' && !bed.project;
  const title = isLoaded ? 'Loaded in every session' : (bed.project ?? (bed.folder || 'Top folder'));
  const count = bed.project
    ? `${plural(plants.length, 'file')} of its own`
    : plural(plants.length, bed.role === 'notes' ? 'note' : bed.role);
  const note = isLoaded ? describeLoad(plants) : count;
  return (
    <h2 className="bed-title" title={bed.project ? bed.folder : title}>
      <span data-path={!isLoaded || undefined}>
        <bdi>{title}</bdi>
      </span>{' '}
      <small>{note}</small>
    </h2>
  );
}

/** One row of one bed: sky, plants, soil and names. */
export const BedStrip = memo(function BedStrip({ scene, row, strip, zoom }: Props) {
  const { bed, plots, width } = strip;
  const near = zoom >= NEAR_ZOOM;
  const seed = fnv1a(bed.folder + plots[0]!.file);
  const { drawn, sketched } = useMemo(() => {
    const stands = plots.map((plot) => ({ file: plot.file, stand: () => standIn(scene, row, plot, zoom) }));
    const detailed = ({ stand }: (typeof stands)[number]) => near && (stand()?.looks.length ?? 0) <= MOST_LEAVES_DRAWN;
    return {
      drawn: stands.filter(detailed).map(({ file, stand }) => ({ file, stand: stand() })),
      sketched: stands.filter((each) => !detailed(each)).map(({ stand }) => stand),
    };
  }, [scene, row, plots, zoom, near]);

  return (
    <div
      className="bed-strip"
      data-first={strip.first || undefined}
      data-last={strip.last || undefined}
      data-far={!near || undefined}
      style={{ left: strip.x, top: row.y, width, height: row.height }}
    >
      <div className="bed-sky" style={{ height: row.ground }} />
      {near && (
        <svg className="bed-drawing" width={width} height={row.ground + 13} aria-hidden>
          <g transform={`translate(0 ${row.ground})`}>
            <Hills width={width} seed={seed} height={row.headroom} />
            {drawn.map(
              ({ file, stand }) =>
                stand && (
                  <g key={file} data-plant={file} transform={`translate(${stand.x} 1) scale(${stand.scale})`}>
                    <PlantDrawing
                      shape={stand.shape}
                      looks={stand.looks}
                      buds={countBuds(scene, scene.plants.get(file)!)}
                    />
                  </g>
                ),
            )}
            <Soil width={width} seed={seed} zoom={zoom} />
          </g>
        </svg>
      )}
      {sketched.length > 0 && <Sketch width={width} height={row.ground} stands={sketched} />}
      {strip.first && <BedTitle scene={scene} strip={strip} />}
      {near &&
        plots.map(({ file, name, x, width: plotWidth }) => (
          <PlantLabel
            key={file}
            scene={scene}
            file={file}
            name={name}
            style={{ left: x + 2, top: row.ground + 15, width: plotWidth - 4 }}
          />
        ))}
    </div>
  );
});
