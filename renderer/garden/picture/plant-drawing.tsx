import { memo, useMemo } from 'react';
import { type Pose, advance } from '../layout/geometry';
import { type Shape, leafCentre, woodPath } from '../layout/shape';
import type { LeafLook } from '../scene';
import { useGarden } from '../store';
import { Blade } from './foliage';

/** Buds stand to either side of the highest leaf; there is room for this many. */
const BUD_ANGLES = [-36, 36, -70, 70, -104];

interface Props {
  readonly shape: Shape;
  readonly looks: readonly LeafLook[];
  readonly buds: number;
}

const placed = ({ x, y, angle }: Pose) => `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${angle.toFixed()})`;

type LeavesProps = Pick<Props, 'shape' | 'looks'>;

/** A plant gets new looks when its words or ages arrive, which often changes nothing in the picture. */
function drawsTheSame(before: LeavesProps, after: LeavesProps): boolean {
  const isAsBefore = ({ leaf, tone, faded }: LeafLook, index: number) => {
    const old = before.looks[index]!;
    return old.leaf.id === leaf.id && old.tone === tone && old.faded === faded;
  };
  return before.shape === after.shape && (before.looks === after.looks || after.looks.every(isAsBefore));
}

const Leaves = memo(function Leaves({ shape, looks }: LeavesProps) {
  // What asks for attention is drawn last, so that no healthy leaf hides it.
  const layers = [looks.map((look) => look.tone === 'healthy'), looks.map((look) => look.tone !== 'healthy')];
  return layers.flatMap((layer) =>
    looks.map(({ leaf, tone, faded }, index) => {
      const pose = shape.leaves[index]!;
      return (
        layer[index] && (
          <Blade
            key={leaf.id}
            tone={tone}
            seed={leaf.id}
            data-leaf={leaf.id}
            data-faded={faded || undefined}
            transform={placed(pose)}
          />
        )
      );
    }),
  );
}, drawsTheSame);

function Buds({ shape: { top }, buds }: Pick<Props, 'shape' | 'buds'>) {
  return BUD_ANGLES.slice(0, buds).map((angle, index) => {
    const tip = advance(top, angle, 17);
    return (
      <g key={index} data-bud>
        <path
          className="bud-stalk"
          d={`M${top.x} ${top.y}Q${top.x + (tip.x - top.x) * 0.7} ${top.y - 1} ${tip.x} ${tip.y}`}
        />
        <Blade tone="bud" transform={placed({ ...tip, angle })} />
      </g>
    );
  });
}

/** Rings round the leaves in the basket and the one that is selected. */
function Rings({ shape, looks }: LeavesProps) {
  const basket = useGarden((state) => state.basket);
  const selected = useGarden((state) => state.selected);
  return looks.map(({ leaf: { id } }, index) => {
    if (id !== selected && !basket.has(id)) return null;
    const { x, y } = leafCentre(shape.leaves[index]!);
    return (
      <g key={id} transform={`translate(${x} ${y})`}>
        {basket.has(id) && <circle className="leaf-picked" r={12} />}
        {id === selected && <circle className="leaf-selected" r={14.5} />}
      </g>
    );
  });
}

/** A plant, with its root at the origin. */
export const PlantDrawing = memo(function PlantDrawing({ shape, looks, buds }: Props) {
  const wood = useMemo(() => woodPath(shape.stems), [shape]);
  return (
    <>
      <path className="wood" d={wood} />
      <Leaves shape={shape} looks={looks} />
      <Buds shape={shape} buds={buds} />
      <Rings shape={shape} looks={looks} />
    </>
  );
});
