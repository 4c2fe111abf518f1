import type { ListedDecision } from '#shared/contract/decisions';
import { amendersOf } from '#shared/decisions/chains';
import type { DecisionStatus } from '#shared/decisions/decision';
import { Badge, type Tone } from '../ui/badge';
import { formatDate } from '../ui/format';

export const STATUSES: Record<DecisionStatus, { readonly label: string; readonly tone: Tone }> = {
  accepted: { label: 'Accepted', tone: 'accent' },
  proposed: { label: 'Proposed', tone: 'info' },
  superseded: { label: 'Superseded', tone: 'neutral' },
  retired: { label: 'Retired', tone: 'neutral' },
  rejected: { label: 'Rejected', tone: 'danger' },
};

function standingOf(decision: ListedDecision): string {
  if (decision.proposal) return 'Waits for review';
  return amendersOf(decision) ? 'Holds in part' : STATUSES[decision.status].label;
}

export function StandingBadge({ decision }: { readonly decision: ListedDecision }) {
  return <Badge tone={STATUSES[decision.status].tone}>{standingOf(decision)}</Badge>;
}

const months = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric' });

export function monthOf(date: string): string {
  return months.format(new Date(`${date.slice(0, 7)}-15T12:00`));
}

/** A record that gives only the month is not shown with a day. */
export function formatStated(date: string): string {
  return date.length === 'YYYY-MM'.length ? monthOf(date) : formatDate(date.slice(0, 10));
}

/** The standing with the day that belongs to it: for one that has ended, the day of its end. */
export function datedStandingOf(decision: ListedDecision): string {
  const standing = standingOf(decision);
  return decision.until
    ? `${standing} ${formatStated(decision.until)}`
    : `${formatStated(decision.date)} · ${standing}`;
}
