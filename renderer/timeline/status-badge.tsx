import { capitalise } from '#shared/capitalise';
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

export function StatusBadge({ status }: { readonly status: string | null }) {
  return status && !unremarkable.has(status) ? <Badge tone={tones[status]}>{capitalise(status)}</Badge> : null;
}
