import { useMemo, useRef } from 'react';
import { fnv1a } from '#shared/hash';
import { fitOf, shapeOf } from '../layout/shape';
import { type Scene, countBuds, looksOf } from '../scene';
import type { ShownPlant } from '../skills';
import { useSize } from '../use-size';
import { MOST_LEAVES_DRAWN } from './bed-strip';
import { Hills, Soil } from './ground';
import { LeafField } from './leaf-field';
import { PlantDrawing } from './plant-drawing';
import { Sketch } from './sketch';
import { leavesOf } from './stand';

const SOIL_DEPTH = 13;

/** One plant, as large as there is room for. */
export function Portrait({ scene, plant }: { readonly scene: Scene; readonly plant: ShownPlant }) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const ground = height - SOIL_DEPTH;
  const seed = fnv1a(plant.file);
  const stand = useMemo(() => {
    const shape = shapeOf(plant);
    return {
      shape,
      looks: looksOf(scene, plant),
      scale: fitOf(shape, width - 24, ground - 44, 2.4),
      x: width / 2,
      y: ground,
    };
  }, [scene, plant, width, ground]);
  const stands = useMemo(() => [() => stand], [stand]);
  const detailed = stand.looks.length <= MOST_LEAVES_DRAWN;

  return (
    <div ref={frame} className="portrait">
      {width > 0 && ground > 0 && (
        <LeafField style={{ position: 'absolute', inset: 0 }} leavesWithin={() => leavesOf(stand)}>
          <svg className="bed-drawing" width={width} height={height} aria-hidden>
            <g transform={`translate(0 ${ground})`}>
              <Hills width={width} seed={seed} height={ground} />
              {detailed && (
                <g data-plant={plant.file} transform={`translate(${stand.x} 1) scale(${stand.scale})`}>
                  <PlantDrawing shape={stand.shape} looks={stand.looks} buds={countBuds(scene, plant)} />
                </g>
              )}
              <Soil width={width} seed={seed} zoom={1.3} />
            </g>
          </svg>
          {!detailed && <Sketch width={width} height={ground} stands={stands} />}
        </LeafField>
      )}
    </div>
  );
}
