import type { ScaleTime } from 'd3-scale';

const formatOf = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat('en-GB', options);
const [hours, days, months, years] = [
  formatOf({ timeStyle: 'short' }),
  formatOf({ day: 'numeric', month: 'short' }),
  formatOf({ month: 'short' }),
  formatOf({ year: 'numeric' }),
];

function labelOf(tick: Date): string {
  if (tick.getHours() + tick.getMinutes() > 0) return hours.format(tick);
  if (tick.getDate() > 1) return days.format(tick);
  return (tick.getMonth() > 0 ? months : years).format(tick);
}

interface TimeAxisProps {
  readonly scale: ScaleTime<number, number>;
  readonly ticks: readonly Date[];
}

export function TimeAxis({ scale, ticks }: TimeAxisProps) {
  const [, width = 0] = scale.range();
  return (
    <svg className="timeline-axis" aria-hidden>
      {ticks
        .filter((tick) => scale(tick) > 18 && scale(tick) < width - 18)
        .map((tick) => (
          <text key={tick.getTime()} x={scale(tick)} y={15}>
            {labelOf(tick)}
          </text>
        ))}
    </svg>
  );
}
