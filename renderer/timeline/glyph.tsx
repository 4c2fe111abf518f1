import type { TimelineKind } from '#shared/journal/timeline';

/** Each kind has its own shape, within 7 units of the origin, so that colour never tells them apart alone. */
const shapes: Record<TimelineKind, string> = {
  checkpoint: 'M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  crystal: 'M0-6.5 5 0 0 6.5-5 0Z',
  decision: 'M0-5.5 5.5 4.5h-11Z',
  review: 'M-4.5.5-1.5 3.5 4.5-3.5',
  prune: 'M-3.5-3.5l7 7m0-7-7 7',
  sync: 'M-2.5 4.5v-9l-2.5 2.5M2.5-4.5v9l2.5-2.5',
  run: 'M-3-4 4 0-3 4Z',
  note: 'M-3.5-4.5h7v9h-7ZM-1-1.5h2m-2 3h2',
  commit: 'M-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M0-2.5v-3m0 8v3',
  session: 'M-5-4h10v6.5h-5.5l-2.5 2.5v-2.5h-2Z',
};

export const kindLabels: Record<TimelineKind, string> = {
  checkpoint: 'Checkpoint',
  crystal: 'Crystal',
  decision: 'Decision',
  review: 'Review',
  prune: 'Prune',
  sync: 'Sync',
  run: 'Run',
  note: 'Note',
  commit: 'Commit',
  session: 'Session',
};

export function Shape({ kind }: { readonly kind: TimelineKind }) {
  return <path className="timeline-shape" data-kind={kind} d={shapes[kind]} />;
}

export function Glyph({ kind }: { readonly kind: TimelineKind }) {
  return (
    <svg className="timeline-glyph" viewBox="-8 -8 16 16" aria-hidden>
      <Shape kind={kind} />
    </svg>
  );
}
