import { memo, useMemo } from 'react';
import type { Leaf } from '#shared/contract/garden';
import { type Pose, advance } from '../layout/geometry';
import { type Shape, leafCentre, woodPath } from '../layout/shape';
import type { Tone } from '../tone';
import { Blade } from './foliage';

const MOST_BUDS = 5;

export interface LeafLook {
  readonly leaf: Leaf;
  readonly tone: Tone;
  /** The filter leaves it out. */
  readonly faded: boolean;
}

interface Props {
  readonly shape: Shape;
  readonly looks: readonly LeafLook[];
  readonly buds: number;
  /** Indexes into `looks`. */
  readonly picked: readonly number[];
  readonly selected: number;
}

/** A withered leaf hangs, whichever way its twig points. */
function angleOf({ angle }: Pose, tone: Tone): number {
  return tone === 'withered' ? angle + (Math.sign(angle) * 165 - angle) * 0.45 : angle;
}

const placed = ({ x, y }: Pose, angle: number) =>
  `translate(${x.toFixed(1)} ${y.toFixed(1)}) rotate(${angle.toFixed()})`;

const Leaves = memo(function Leaves({ shape, looks }: Pick<Props, 'shape' | 'looks'>) {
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
            transform={placed(pose, angleOf(pose, tone))}
          />
        )
      );
    }),
  );
});

function Buds({ shape: { top }, buds }: Pick<Props, 'shape' | 'buds'>) {
  const count = Math.min(buds, MOST_BUDS);
  return Array.from({ length: count }, (_, index) => {
    const angle = (index - (count - 1) / 2) * 30 - 22;
    const tip = { ...advance(top, angle, 19), angle };
    return (
      <g key={index} data-bud>
        <path className="bud-stalk" d={`M${top.x} ${top.y}Q${top.x} ${top.y - 9} ${tip.x} ${tip.y}`} />
        <Blade tone="bud" transform={placed(tip, angle)} />
      </g>
    );
  });
}

/** Where the eye takes a leaf to be. */
export function centreOfLook(shape: Shape, index: number, tone: Tone) {
  const pose = shape.leaves[index]!;
  return leafCentre({ ...pose, angle: angleOf(pose, tone) });
}

/** A plant, with its root at the origin. */
export function PlantDrawing({ shape, looks, buds, picked, selected }: Props) {
  const wood = useMemo(() => woodPath(shape.stems), [shape]);
  const ring = (index: number, className: string) => {
    const { x, y } = centreOfLook(shape, index, looks[index]!.tone);
    return <circle key={index} className={className} cx={x} cy={y} r={13} />;
  };
  return (
    <>
      <path className="wood" d={wood} />
      <Leaves shape={shape} looks={looks} />
      <Buds shape={shape} buds={buds} />
      {picked.map((index) => ring(index, 'leaf-picked'))}
      {selected >= 0 && ring(selected, 'leaf-selected')}
    </>
  );
}
