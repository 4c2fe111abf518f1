import { capitalise } from '#shared/capitalise';
import type { TimelineItem } from '#shared/journal/timeline';
import { Badge, type Tone } from '../ui/badge';

const tones: Record<string, Tone> = {
  running: 'info',
  completed: 'accent',
  failed: 'danger',
  invalid: 'danger',
  risky: 'danger',
  interrupted: 'warning',
  proposed: 'warning',
};
const unremarkable = new Set(['active', 'accepted', 'standing', 'approved']);

export function StatusBadge({ status, amendedBy }: Pick<TimelineItem, 'status' | 'amendedBy'>) {
  if (amendedBy && unremarkable.has(status ?? '')) return <Badge>Holds in part</Badge>;
  return status && !unremarkable.has(status) ? <Badge tone={tones[status]}>{capitalise(status)}</Badge> : null;
}
