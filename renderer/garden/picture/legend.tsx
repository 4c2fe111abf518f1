import { TONE_NAMES, type Tone } from '../tone';
import { LeafIcon } from './foliage';

export function Legend() {
  return (
    <ul className="legend plain-list" aria-label="What the leaves mean">
      {[...Object.entries(TONE_NAMES), ['bud', 'proposed']].map(([tone, name]) => (
        <li key={tone}>
          <LeafIcon tone={tone as Tone | 'bud'} />
          {name}
        </li>
      ))}
    </ul>
  );
}
