import { ArrowDown, ArrowUp, CheckCheck, ChevronDown } from 'lucide-react';
import type { SyncState } from '#shared/contract/sync';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { Menu } from '../ui/menu';
import { useSync } from './store';
import './sync.css';

/** The one button, with its rarer uses in a menu. While this window syncs, it cancels. */
export function SyncButton({ state }: { readonly state: SyncState }) {
  const { controller, run, cancel } = useSync();
  const variant = controller ? 'default' : 'primary';
  const enabled = !controller;
  const items = [
    { label: 'Pull only', icon: ArrowDown, enabled, run: () => run({ direction: 'pull' }) },
    { label: 'Push only', icon: ArrowUp, enabled, run: () => run({ direction: 'push' }) },
    {
      label: 'Approve edits and sync',
      icon: CheckCheck,
      enabled: enabled && state.held.length > 0,
      run: () => run({ keepEdits: true }),
    },
  ];
  return (
    <div className="sync-button">
      <VerdictButton variant={variant} onClick={() => (controller ? cancel() : run())}>
        {controller ? 'Cancel' : 'Sync'}
      </VerdictButton>
      <Menu items={items} trigger={<Button variant={variant} icon={ChevronDown} aria-label="More ways to sync" />} />
    </div>
  );
}
