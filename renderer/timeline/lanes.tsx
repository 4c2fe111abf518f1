import { scaleTime } from 'd3-scale';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { DAY_MS } from '#shared/calendar';
import type { TimelineItem } from '#shared/journal/timeline';
import { Button, IconButton } from '../ui/button';
import { formatDate } from '../ui/format';
import { ScrollArea } from '../ui/scroll-area';
import { useShortcuts } from '../ui/shortcuts';
import { ending, lanesOf, panned, type Span, zoomed } from './lane-layout';
import { LaneTrack } from './lane-track';
import { TimeAxis } from './time-axis';
import { useGestures } from './use-gestures';

interface LanesProps {
  /** Newest first, and at least one. */
  readonly items: readonly TimelineItem[];
  readonly selected: TimelineItem | undefined;
  readonly onOpen: (id: string) => void;
}

const NAME_WIDTH = 112;
const presets = { Day: 1, Week: 7, Month: 31, Year: 366 };

function including(span: Span, time: number): Span {
  const outside = time < span.from || time > span.to;
  return outside ? panned(span, (time - span.from) / (span.to - span.from) - 0.5) : span;
}

export function Lanes({ items, selected, onOpen }: LanesProps) {
  const lanes = useMemo(() => lanesOf(items), [items]);
  const newest = Date.parse(items[0]!.at);
  const days = Math.max(0.1, (newest - Date.parse(items.at(-1)!.at)) / DAY_MS);
  const [span, setSpan] = useState(() => ending(newest, Math.min(days, presets.Month)));
  const [followed, setFollowed] = useState<string>();
  if (selected?.id !== followed) {
    setFollowed(selected?.id);
    if (selected) setSpan(including(span, Date.parse(selected.at)));
  }
  const box = useRef<HTMLDivElement>(null);
  const width = useGestures(box, NAME_WIDTH, setSpan);
  const scale = useMemo(() => scaleTime([span.from, span.to], [0, width]), [span, width]);
  const ticks = useMemo(() => scale.ticks(Math.max(3, width / 100)), [scale, width]);

  const focus = selected ? Date.parse(selected.at) : newest;
  const share = (focus - span.from) / (span.to - span.from);
  const zoom = (factor: number) => setSpan(zoomed(span, factor, share >= 0 && share <= 1 ? share : 0.5));
  const show = (length: number) => setSpan(including(ending(newest, length), focus));
  useShortcuts('Timeline', [
    { keys: ['+', '='], label: 'Zoom in', run: () => zoom(0.5) },
    { keys: '-', label: 'Zoom out', run: () => zoom(2) },
    { keys: '0', label: 'Show all time', run: () => show(days) },
    { keys: 'left', label: 'Earlier', run: () => setSpan(panned(span, -0.25)), palette: false },
    { keys: 'right', label: 'Later', run: () => setSpan(panned(span, 0.25)), palette: false },
  ]);

  return (
    <section className="card timeline-lanes" aria-label="Lanes">
      <div className="row timeline-zoom">
        <p className="grow truncate small muted" role="status">
          {formatDate(span.from)} to {formatDate(span.to)}
        </p>
        {Object.entries({ ...presets, All: days }).map(([name, length]) => (
          <Button key={name} size="small" variant="ghost" onClick={() => show(length)}>
            {name}
          </Button>
        ))}
        <IconButton size="small" icon={ZoomOut} label="Zoom out" onClick={() => zoom(2)} />
        <IconButton size="small" icon={ZoomIn} label="Zoom in" onClick={() => zoom(0.5)} />
      </div>
      <ScrollArea className="timeline-lane-list">
        <div ref={box} className="timeline-lane-grid" style={{ gridTemplateColumns: `${NAME_WIDTH}px minmax(0, 1fr)` }}>
          {width > 0 &&
            lanes.map((lane) => [
              <p key={`name ${lane.project}`} className="truncate small" data-memory={!lane.project || undefined}>
                {lane.project ?? 'Memory'}
              </p>,
              <LaneTrack
                key={`track ${lane.project}`}
                {...{ lane, span, scale, ticks, onOpen }}
                selected={selected?.project === lane.project ? selected : undefined}
              />,
            ])}
        </div>
      </ScrollArea>
      <div style={{ marginLeft: NAME_WIDTH }}>
        <TimeAxis scale={scale} ticks={ticks} />
      </div>
    </section>
  );
}
