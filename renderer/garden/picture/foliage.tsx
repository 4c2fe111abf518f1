import type { SVGProps } from 'react';
import { fnv1a } from '#shared/hash';
import type { Tone } from '../tone';
import './foliage.css';

export type Growing = Tone | 'bud';

/** Each points up from its stalk at the origin and is symmetrical in its box, so that a gradient draws its midrib. */
const OUTLINES: Readonly<Record<Growing, string>> = {
  healthy: 'M0 0L-.5-2C-7.6-5.5-7.4-14.5 0-23C7.4-14.5 7.6-5.5.5-2Z',
  new: 'M0 0L-.5-4C-8.4-5-8.4-15.5 0-19C8.4-15.5 8.4-5 .5-4Z',
  unconfirmed: 'M0 0L-.5-2C-5-7-4.6-15 0-24C4.6-15 5-7 .5-2Z',
  doubtful:
    'M0 0L-.6-3Q-7-4-6.4-8.4L-3.6-8.4Q-7.6-11-5.6-14.6L-2.8-13.4Q-4.6-18 0-23Q4.6-18 2.8-13.4L5.6-14.6Q7.6-11 3.6-8.4L6.4-8.4Q7-4 .6-3Z',
  spent: 'M0 0L-.5-7L-8.6-16Q-5.4-21.6-1-20.6L0-17L1-20.6Q5.4-21.6 8.6-16L.5-7Z',
  withered: 'M0 0L-.7-3C-5.5-6-2-9.5-4-13C-5-17-1-20 3-22C.5-18.5 4.6-16 3.4-12.5C2.4-9.5 5.5-6 .7-3Z',
  pinned:
    'M0 0L-.5-8A3.7 3.7 0 1 1-5-12.4A3.7 3.7 0 1 1-2.9-18A3.7 3.7 0 1 1 2.9-18A3.7 3.7 0 1 1 5-12.4A3.7 3.7 0 1 1 .5-8Z',
  bud: 'M0 0C-6.5-1.5-6-9 0-14C6-9 6.5-1.5 0 0ZM0 0C-2-4-1-8 2.4-11.4',
};

const SHADES = ['healthy', 'healthy-light', 'healthy-deep'];
const RIBBED = [...SHADES, 'new', 'unconfirmed', 'doubtful', 'spent', 'withered'];

/** The paints that leaves refer to. Render it once on any screen that shows one. */
export function Paints() {
  return (
    <svg className="paints" aria-hidden>
      {RIBBED.map((name) => (
        <linearGradient key={name} id={`leaf-${name}`} style={{ color: `var(--leaf-${name})` }}>
          <stop className="paint-lit" offset="0" />
          <stop className="paint-plain" offset="0.47" />
          <stop className="paint-rib" offset="0.5" />
          <stop className="paint-shaded" offset="0.54" />
          <stop className="paint-plain" offset="1" />
        </linearGradient>
      ))}
      <radialGradient id="leaf-pinned" gradientUnits="userSpaceOnUse" cx="0" cy="-13.5" r="10">
        <stop offset="0.22" stopColor="var(--flower-heart)" />
        <stop offset="0.26" stopColor="var(--flower-pale)" />
        <stop offset="0.8" stopColor="var(--leaf-pinned)" />
      </radialGradient>
      <linearGradient id="leaf-bud" x2="0" y2="1">
        <stop offset="0" stopColor="var(--leaf-bud)" />
        <stop offset="1" stopColor="var(--bud-pale)" />
      </linearGradient>
    </svg>
  );
}

interface BladeProps extends SVGProps<SVGPathElement> {
  readonly tone: Growing;
  /** Picks one of the greens, so that healthy foliage has depth. */
  readonly seed?: string;
}

/** One leaf, flower or bud. */
export function Blade({ tone, seed, ...rest }: BladeProps) {
  const paint = tone === 'healthy' && seed ? SHADES[fnv1a(seed) % SHADES.length] : tone;
  return <path className="blade" data-look={tone} d={OUTLINES[tone]} fill={`url(#leaf-${paint})`} {...rest} />;
}

/** A leaf the size of a letter, for legends and lists. */
export function LeafIcon({ tone }: { readonly tone: Growing }) {
  return (
    <svg className="leaf-icon" viewBox={tone === 'bud' ? '-9 -16 18 18' : '-11 -23 22 22'} aria-hidden>
      <Blade tone={tone} transform={tone === 'bud' || tone === 'pinned' ? undefined : 'rotate(50 0 -12)'} />
    </svg>
  );
}
