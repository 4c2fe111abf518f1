import type { ScaleTime } from 'd3-scale';
import { memo } from 'react';
import type { TimelineItem } from '#shared/journal/timeline';
import { formatDateTime } from '../ui/format';
import { kindLabels, Shape } from './glyph';
import { type Lane, marksOf, type Span } from './lane-layout';

interface LaneTrackProps {
  readonly lane: Lane;
  readonly span: Span;
  readonly scale: ScaleTime<number, number>;
  readonly ticks: readonly Date[];
  readonly selected: TimelineItem | undefined;
  readonly onOpen: (id: string) => void;
}

const MIDDLE = 14;

/** For the pointer and the eye. The list below offers the same items to the keyboard and to screen readers. */
export const LaneTrack = memo(function LaneTrack({ lane, span, scale, ticks, selected, onOpen }: LaneTrackProps) {
  const [, width = 1] = scale.range();
  const marks = marksOf(lane, span, width);
  const sessions = lane.sessions.filter(
    ({ from, to }) => to > span.from && from < span.to && scale(to) - scale(from) > 8,
  );
  const clamp = (time: number) => Math.min(width + 20, Math.max(-20, scale(time)));
  const chosen = marks.find((mark) => mark.item === selected)?.x;
  return (
    <svg className="timeline-track" aria-hidden>
      <path className="timeline-grid" d={ticks.map((tick) => `M${Math.round(scale(tick)) + 0.5} 0v40`).join('')} />
      <path className="timeline-rail" d={`M0 ${MIDDLE}H${width}`} />
      <path
        className="timeline-session"
        d={sessions.map(({ from, to }) => `M${clamp(from)} ${MIDDLE}H${clamp(to)}`).join('')}
      />
      {marks.map(({ x, item, count }) => (
        <g
          key={item.id}
          className="timeline-mark"
          transform={`translate(${x} ${MIDDLE})`}
          onClick={() => onOpen(item.id)}
        >
          <title>
            {`${kindLabels[item.kind]}: ${item.title}\n${formatDateTime(item.at)}${count > 1 ? `\nand ${count - 1} more; zoom in to see them` : ''}`}
          </title>
          <circle r={count > 1 ? Math.min(11, 6.5 + Math.log2(count)) : 7} data-crowded={count > 1 || undefined} />
          <Shape kind={item.kind} />
        </g>
      ))}
      {selected && (
        <circle className="timeline-chosen" cx={chosen ?? clamp(Date.parse(selected.at))} cy={MIDDLE} r={10.5} />
      )}
    </svg>
  );
});
