import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AskButton } from '../assistant/ask-button';
import { navigate } from '../client/router';
import { IconButton } from '../ui/button';
import { Segmented } from '../ui/segmented';
import { useShortcuts } from '../ui/shortcuts';
import { openQuickAdd } from './quick-add-store';

export type Tab = 'waiting' | 'lessons' | 'past' | 'digest';

const TABS = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'lessons', label: 'Lessons' },
  { value: 'past', label: 'Past' },
  { value: 'digest', label: 'Digest' },
] as const;

export const showTab = (tab: Tab) => navigate('review', { tab: tab === 'waiting' ? null : tab });

interface ReviewPanesProps {
  readonly tab: Tab;
  readonly list: ReactNode;
  readonly children: ReactNode;
}

export function ReviewPanes({ tab, list, children }: ReviewPanesProps) {
  const next = TABS[(TABS.findIndex(({ value }) => value === tab) + 1) % TABS.length]!;
  useShortcuts('Review', [
    { label: 'Past verdicts, or back', keys: 'h', run: () => showTab(tab === 'past' ? 'waiting' : 'past') },
    { label: 'Next tab', keys: 'g', run: () => showTab(next.value) },
  ]);
  return (
    <div className="panes">
      <div className="panes-list">
        <header className="panes-header">
          <div className="row">
            <h1 className="grow">Review</h1>
            {tab === 'lessons' && <AskButton job="lessons" />}
            <IconButton icon={Plus} label="Add your own entry" onClick={openQuickAdd} />
          </div>
          <Segmented label="Show" value={tab} options={TABS} onChange={showTab} />
        </header>
        {list}
      </div>
      <div className="panes-detail">{children}</div>
    </div>
  );
}
