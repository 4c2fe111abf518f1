import type { Check } from '#shared/contract/agents';
import { Badge } from '../ui/badge';
import { plural } from '../ui/format';

export function Standing({
  checks,
  isElsewhere,
}: {
  readonly checks: readonly Check[];
  readonly isElsewhere?: boolean;
}) {
  const faults = checks.filter(({ ok }) => !ok).length;
  if (faults > 0) return <Badge tone="danger">{plural(faults, 'problem')}</Badge>;
  if (isElsewhere) return <Badge tone="warning">Other memory</Badge>;
  return checks.some(({ remedy }) => remedy) ? (
    <Badge tone="warning">One step left</Badge>
  ) : (
    <Badge tone="accent">Verified</Badge>
  );
}
