import { useState } from 'react';
import type { QueueItem, ShownChange } from '#shared/contract/review';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { type Shortcut, useShortcuts } from '../ui/shortcuts';
import { ChangeCard } from './change-card';
import { clearMarks } from './store';
import type { Triage } from './use-triage';
import { canEdit, contradictedBy } from '#shared/hosts/verdict-plan';

/** An import can bring thousands of changes. Those with a warning, and the one in hand, are always drawn. */
const PAGE = 40;

export function ChangeList({ item, triage }: { readonly item: QueueItem; readonly triage: Triage }) {
  const [limit, setLimit] = useState(PAGE);
  const { current, cursor } = triage;
  if (cursor.n === limit + 1) setLimit(limit + PAGE);
  const warningsOf = (change: ShownChange) => item.warnings.filter(({ n }) => n === change.n);
  const contradicted = current ? contradictedBy(item, current) : [];
  const free = current !== undefined && cursor.doing !== 'editing';
  const onChange = (shortcut: Omit<Shortcut, 'run'>, run: (change: ShownChange) => void): Shortcut => ({
    ...shortcut,
    enabled: free && shortcut.enabled !== false,
    run: () => current && run(current),
  });
  useShortcuts('Review', [
    onChange({ label: 'Accept this change', keys: 'a' }, triage.accept),
    onChange({ label: 'Edit, then accept', keys: 'e', enabled: current && canEdit(current) }, triage.edit),
    onChange({ label: 'Reject this change', keys: 'r' }, triage.reject),
    onChange({ label: 'Reject it and say why', keys: 'w' }, triage.explain),
    onChange(
      { label: 'Accept and supersede what it contradicts', keys: 'u', enabled: contradicted.length > 0 },
      (change) => triage.accept(change, { supersedes: contradicted }),
    ),
    onChange({ label: 'Accept every undecided change', keys: 'shift+a' }, triage.acceptAll),
    onChange({ label: 'Clear the verdicts', keys: 'backspace' }, () => clearMarks(item.id)),
    onChange({ label: 'Next change', keys: 'down', palette: false }, triage.advance),
    onChange({ label: 'Previous change', keys: 'up', palette: false }, (change) => triage.step(change, -1)),
  ]);

  const warned = new Set(item.warnings.slice(0, 5 * PAGE).map(({ n }) => n));
  const drawn = item.changes.filter(({ n }) => n <= limit || n === cursor.n || warned.has(n));
  return (
    <>
      {drawn.map((change) => (
        <ChangeCard key={change.n} change={change} warnings={warningsOf(change)} triage={triage} />
      ))}
      {drawn.length < item.changes.length && (
        <Button onClick={() => setLimit(limit + 5 * PAGE)}>
          Show more: {plural(item.changes.length - drawn.length, 'change')} not shown yet
        </Button>
      )}
    </>
  );
}
