import { memo } from 'react';
import { wobble } from '../layout/geometry';
import { Sky } from './sky';

interface Props {
  readonly width: number;
  readonly seed: number;
  readonly zoom: number;
}

/** A line of soft rises from one end of a bed to the other, closed along y = `floor`. */
function ridge(width: number, seed: number, step: number, level: number, swell: number, floor: number): string {
  const heightAt = (index: number) => (level + wobble(seed, index) * swell).toFixed(1);
  const rises = Array.from({ length: Math.ceil(width / step) }, (_, index) => {
    const middle = (index + 0.5) * step;
    return `C${middle} ${heightAt(index)} ${middle} ${heightAt(index + 1)} ${(index + 1) * step} ${heightAt(index + 1)}`;
  });
  return `M0 ${floor}V${heightAt(0)}${rises.join('')}V${floor}Z`;
}

/** The sky and far hills of a bed, whose soil is at y = 0. */
export const Hills = memo(function Hills({ width, seed, height }: Omit<Props, 'zoom'> & { readonly height: number }) {
  return (
    <>
      <Sky width={width} height={height} seed={seed} />
      <path className="hill-far" d={ridge(width, seed + 1, height * 1.3, -height * 0.28, height * 0.12, 4)} />
      <path className="hill-near" d={ridge(width, seed + 2, height, -height * 0.11, height * 0.06, 4)} />
    </>
  );
});

/** Soil, grass and pebbles, drawn over the plants' roots. */
export const Soil = memo(function Soil({ width, seed, zoom }: Props) {
  const size = Math.min(zoom, 1.3);
  const spots = (step: number, salt: number) =>
    Array.from(
      { length: Math.floor(width / step) },
      (_, index) => (index + 0.5 + wobble(seed + salt, index) * 0.5) * step,
    );
  const grass = spots(17, 3).map((x, index) => {
    const height = (5 + wobble(seed + 4, index) * 4) * size;
    const blade = (offset: number, lean: number, tall: number) =>
      `M${(x + offset - 0.9).toFixed(1)} 2q0 ${-tall * 0.7} ${lean} ${-tall - 2}q${-lean * 0.4} ${tall * 0.5} ${1.8 - lean} ${tall + 2}Z`;
    return height < 3 * size
      ? ''
      : blade(-1.5, -3.5, height * 0.7) + blade(0, 0.8, height * 1.2) + blade(1.5, 4, height * 0.8);
  });
  return (
    <>
      <path className="grass" d={grass.join('')} />
      <path className="soil-top" d={ridge(width, seed + 5, 46, -0.5, 1.6, 13)} />
      <path className="soil-deep" d={ridge(width, seed + 6, 34, 6, 1.5, 13)} />
      {spots(41, 7).map((x, index) => (
        <ellipse
          key={index}
          className="pebble"
          cx={x}
          cy={7 + wobble(seed, index) * 3}
          rx={1.9 + wobble(seed + 8, index)}
          ry={1.1}
        />
      ))}
    </>
  );
});
