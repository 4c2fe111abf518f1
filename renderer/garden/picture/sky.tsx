import { memo } from 'react';
import { wobble } from '../layout/geometry';

const CLOUD = 'M-34 0a9 9 0 0 1 9-10a14 14 0 0 1 25-7a11 11 0 0 1 18 7a9 9 0 0 1 14 10Z';

interface Props {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

/** Clouds by day and stars by night, above a horizon at y = 0. The theme decides which can be seen. */
export const Sky = memo(function Sky({ width, height, seed }: Props) {
  const scatter = (step: number, salt: number) =>
    Array.from({ length: Math.round(width / step) }, (_, index) => ({
      x: (index + 0.5 + wobble(seed + salt, index) * 0.4) * step,
      y: -height * (0.72 + wobble(seed + salt + 1, index) * 0.22),
      size: 1 + wobble(seed + salt + 2, index) * 0.35,
    }));
  if (height < 110) return null;
  return (
    <>
      {scatter(270, 20).map(({ x, y, size }) => (
        <path key={x} className="cloud" d={CLOUD} transform={`translate(${x} ${y + 12}) scale(${size})`} />
      ))}
      {scatter(38, 30).map(({ x, y, size }) => (
        <circle key={x} className="star" cx={x} cy={y} r={size * size * 0.7} />
      ))}
    </>
  );
});
