import { useId } from 'react';
import { dayOf, midnight } from '#shared/journal/days';
import { nameAgent } from '../ui/format';
import { useShortcuts } from '../ui/shortcuts';
import { VirtualList } from '../ui/virtual-list';
import { Glyph, kindLabels } from './glyph';
import type { Row } from './rows';
import { StatusBadge } from './status-badge';

interface DayListProps {
  readonly rows: readonly Row[];
  readonly selected: string | undefined;
  readonly onOpen: (id: string) => void;
}

const longDay = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });
const shortDay = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });
const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

function headingOf(day: string): string {
  const back = [0, -1].findIndex((days) => dayOf(midnight(Date.now(), days)) === day);
  return ['Today', 'Yesterday'][back] ?? longDay.format(new Date(`${day}T12:00`));
}

export function DayList({ rows, selected, onOpen }: DayListProps) {
  const list = useId();
  const active = rows.findIndex(({ item }) => item.id === selected);
  const step = (by: number) => onOpen(rows[Math.min(rows.length - 1, Math.max(0, active + by))]!.item.id);
  useShortcuts('Timeline', [
    { keys: ['j', 'down'], label: 'Older item', run: () => step(1), palette: false },
    { keys: ['k', 'up'], label: 'Newer item', run: () => step(-1), palette: false },
  ]);
  return (
    <VirtualList
      className="timeline-list"
      label="What happened"
      role="listbox"
      aria-activedescendant={active < 0 ? undefined : `${list}${active}`}
      items={rows}
      keyOf={({ item }) => item.id}
      rowHeight={44}
      activeIndex={active}
    >
      {({ item, day, gathered, earlier }, index) => (
        <>
          {day && (
            <p className="eyebrow timeline-day" aria-hidden>
              {headingOf(day)}
            </p>
          )}
          <div
            id={`${list}${index}`}
            className="row timeline-row"
            role="option"
            aria-selected={index === active}
            data-kind={item.kind}
            data-gathered={gathered || undefined}
            onClick={() => onOpen(item.id)}
          >
            <time className="small muted" dateTime={item.at}>
              {!item.allDay && (earlier ? shortDay : clock).format(new Date(item.at))}
            </time>
            <Glyph kind={item.kind} />
            <span className="visually-hidden">
              {kindLabels[item.kind]}, {dayOf(item.at)}:
            </span>
            <span className="truncate timeline-title">{item.title}</span>
            <StatusBadge status={item.status} amendedBy={item.amendedBy} />
            <span className="truncate small muted timeline-where">
              {[!gathered && item.project, nameAgent(item.agent), !gathered && item.machine]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </div>
        </>
      )}
    </VirtualList>
  );
}
