import { createPortal } from 'react-dom';
import { baseName } from '#shared/markdown/file-kinds';
import { InlineMarkdown } from '../../ui/markdown';
import type { Point } from '../layout/geometry';
import type { LeafLook } from '../scene';
import { TONE_NAMES } from '../tone';
import { readableRow } from '../wording';
import { LeafIcon } from './foliage';

const WIDTH = 300;
const ROOM_NEEDED_ABOVE = 220;

interface Props {
  readonly look: LeafLook;
  /** The leaf's place in the window. */
  readonly at: Point;
  readonly gap: number;
}

/** Reads out the leaf under the pointer. */
export function LeafCard({ look: { leaf, file, heading, tone }, at, gap }: Props) {
  const left = Math.max(8, Math.min(at.x - WIDTH / 2, window.innerWidth - WIDTH - 8));
  const side = at.y > ROOM_NEEDED_ABOVE ? { bottom: window.innerHeight - at.y + gap } : { top: at.y + gap };
  return createPortal(
    <div className="leaf-card" role="tooltip" style={{ left, width: WIDTH, ...side }}>
      <p className="leaf-card-text">
        <InlineMarkdown text={readableRow(leaf.text)} />
      </p>
      <p className="leaf-card-place">
        <LeafIcon tone={tone} />
        <span className="truncate">{[TONE_NAMES[tone], heading || baseName(file)].join(' · ')}</span>
      </p>
    </div>,
    document.body,
  );
}
