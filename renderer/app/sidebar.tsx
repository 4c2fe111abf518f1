import { Search } from 'lucide-react';
import type { OpenMemory } from '#shared/contract/memory';
import { destinations } from '#shared/contract/navigation';
import { useQuery } from '../client/query';
import { hrefOf, useRoute } from '../client/router';
import { SetupOffer } from '../summary/setup-offer';
import { SyncPanel } from '../sync/sync-panel';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { formatNumber, plural } from '../ui/format';
import { describeKeys } from '../ui/key-names';
import { runKeys } from '../ui/shortcuts';
import { Part } from './boundary';
import { screenIcons } from './screens';

export function Sidebar({ memory }: { readonly memory: OpenMemory }) {
  const current = useRoute((route) => route.screen);
  const status = useQuery('memory.status', {}, { background: true }).data;
  const counts: Record<string, number | undefined> = { review: status?.queue, prune: status?.flagged };
  return (
    <aside className="sidebar" aria-label="Sidebar">
      <a className="sidebar-title" href={hrefOf('summary')} title="Show the summary" draggable={false}>
        <p className="wordmark">Coppice</p>
        <p className="sidebar-memory small muted" title={memory.folder}>
          <span className="truncate">{memory.label}</span>
          {status && <span>&nbsp;· {plural(status.memoryEntries, 'entry')}</span>}
        </p>
      </a>
      <Button className="sidebar-search" icon={Search} keys="mod+k" onClick={() => runKeys('mod+k')}>
        <span className="grow">Search</span>
      </Button>
      <nav aria-label="Screens">
        {destinations.map(({ screen, label, keys }) => {
          const Icon = screenIcons[screen]!;
          const count = counts[screen];
          return (
            <a
              key={screen}
              href={hrefOf(screen)}
              title={describeKeys(keys)}
              aria-current={screen === current ? 'page' : undefined}
              draggable={false}
              // After a click, Enter belongs to the screen and not to this link.
              onClick={() => document.querySelector('main')?.focus()}
            >
              <Icon />
              <span className="grow">{label}</span>{' '}
              {count ? (
                <Badge solid tone={screen === 'review' ? 'accent' : 'warning'}>
                  {formatNumber(count)}
                </Badge>
              ) : null}
            </a>
          );
        })}
      </nav>
      <Part>
        <SetupOffer />
      </Part>
      <Part>
        <SyncPanel />
      </Part>
    </aside>
  );
}
