import { TONE_NAMES, type Tone, flagsWithTone } from '../tone';
import { FLAG_NAMES } from '../wording';
import { LeafIcon } from './foliage';

const TONES = Object.keys(TONE_NAMES) as Tone[];

const nameFlags = (tone: Tone) =>
  flagsWithTone(tone)
    .map((kind) => FLAG_NAMES[kind])
    .join(', ');

export function Legend() {
  return (
    <ul className="legend plain-list" aria-label="What the leaves mean">
      {TONES.map((tone) => (
        <li key={tone} title={nameFlags(tone) || undefined}>
          <LeafIcon tone={tone} />
          {TONE_NAMES[tone]}
        </li>
      ))}
      <li>
        <LeafIcon tone="bud" />
        proposed
      </li>
    </ul>
  );
}
