import { useMemo } from 'react';
import { useQuery } from '../client/query';
import { Button } from '../ui/button';
import { formatDate } from '../ui/format';
import { addDays, daysBetween, useToday } from './days';
import { showDay, useGarden } from './store';

const BARS = 96;

/** A slider over the memory's whole life, with a bar for how much changed at each time. */
export function Scrubber() {
  const activity = useQuery('garden.activity', {}, { background: true }).data;
  const day = useGarden((state) => state.day);
  const today = useToday();
  const first = activity?.[0]?.day ?? today;
  const span = Math.max(0, daysBetween(first, today));
  const position = day ? daysBetween(first, day) : span;

  const bars = useMemo(() => {
    const counts = Array.from({ length: BARS }, () => 0);
    for (const { day: then, commits } of activity ?? []) {
      counts[Math.min(BARS - 1, Math.floor((daysBetween(first, then) / Math.max(1, span)) * BARS))]! += commits;
    }
    const most = Math.max(1, ...counts);
    return counts.map((count) => Math.sqrt(count / most));
  }, [activity, first, span]);

  return (
    <div className="scrubber">
      <div className="scrubber-track">
        <div className="scrubber-bars" aria-hidden>
          {bars.map((share, index) => (
            <span
              key={index}
              data-later={index / BARS > position / span || undefined}
              style={{ height: 2 + share * 20 }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label="Day shown"
          aria-valuetext={day ? formatDate(day) : 'Today'}
          min={0}
          max={span || 1}
          value={span ? position : 1}
          disabled={span === 0}
          onChange={({ target }) => showDay(target.valueAsNumber >= span ? null : addDays(first, target.valueAsNumber))}
        />
      </div>
      <div className="row small muted">
        <span className="grow truncate">
          {span > 0
            ? `${formatDate(first)} · drag to see the garden on any day`
            : activity
              ? 'No earlier days yet'
              : 'Reading the history…'}
        </span>
        {day && (
          <Button size="small" variant="ghost" onClick={() => showDay(null)}>
            Back to today
          </Button>
        )}
        <strong>{day ? formatDate(day) : 'Today'}</strong>
      </div>
    </div>
  );
}
