import { Flag, Replace } from 'lucide-react';
import type { Drift, ListedDecision } from '#shared/contract/decisions';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { copyText, fileActions } from '../ui/file-actions';
import { nameAgent } from '../ui/format';
import { Menu, type MenuItem } from '../ui/menu';
import { ScrollArea } from '../ui/scroll-area';
import { useShortcuts } from '../ui/shortcuts';
import { ChainDrawing } from './chain-drawing';
import { DecisionNotices } from './decision-notices';
import { DecisionReasons } from './decision-reasons';
import { formatStated, StandingBadge } from './standing';
import { setRecording } from './store';

interface DetailProps {
  readonly decision: ListedDecision;
  readonly byId: ReadonlyMap<string, ListedDecision>;
  readonly drift: readonly Drift[];
  readonly today: string;
}

function factsOf({
  date,
  dateStated,
  until,
  project,
  agent,
  people,
  machine,
  reviewBy,
  status,
  place,
}: ListedDecision): string {
  const since = `${dateStated ? '' : 'first seen '}${formatStated(date)}`;
  return [
    until ? `${since} to ${formatStated(until)}` : since,
    project,
    people ?? nameAgent(agent),
    machine,
    status === 'accepted' && reviewBy && `review by ${formatStated(reviewBy)}`,
    place === 'machine' && 'on this machine only',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function DecisionDetail({ decision, byId, drift, today }: DetailProps) {
  const { id, title, file, line, place, family, status, checkpoint, proposal, supersedes, supersededBy } = decision;
  const replaceable = !proposal && (status === 'accepted' || status === 'proposed');
  const supersede = () => setRecording({ replaces: decision, extent: 'whole' });
  const amend = () => setRecording({ replaces: decision, extent: 'part' });
  const openCheckpoint = () => navigate('timeline', { item: checkpoint! });
  const [older, newer] = [supersedes, supersededBy].map((links) => links.find((link) => link.id)?.id);
  useShortcuts('Decisions', [
    { keys: 's', label: 'Supersede this decision', enabled: replaceable, run: supersede },
    { keys: 'shift+s', label: 'Replace part of this decision', enabled: replaceable, run: amend },
    {
      keys: 'right',
      label: 'Go to its successor',
      enabled: !!newer,
      run: () => navigate('decisions', { id: newer! }),
    },
    {
      keys: 'left',
      label: 'Go to what it replaced',
      enabled: !!older,
      run: () => navigate('decisions', { id: older! }),
    },
    { keys: 't', label: 'Open the checkpoint that it came from', enabled: !!checkpoint, run: openCheckpoint },
  ]);
  const isFile = place === 'memory' && !proposal && family !== 'crystal';
  const more: MenuItem[] = [
    { label: 'Replace in part', keys: 'shift+s', enabled: replaceable, run: amend },
    { label: 'Copy id', run: () => copyText(id) },
    ...(isFile
      ? [{ label: 'Edit the record', run: () => navigate('files', { file, line: String(line) }) }, ...fileActions(file)]
      : [{ label: 'Copy path', run: () => copyText(file) }]),
  ];
  return (
    <ScrollArea className="decisions-detail">
      <article className="stack" aria-label={title}>
        <header className="decisions-heading">
          <h2>{title}</h2>
          <div className="row">
            {replaceable && (
              <Button icon={Replace} keys="s" onClick={supersede}>
                Supersede
              </Button>
            )}
            <Menu items={more} />
          </div>
          <p className="row wrap small muted">
            <StandingBadge decision={decision} />
            {factsOf(decision)}
          </p>
        </header>
        <DecisionNotices decision={decision} drift={drift} today={today} />
        {supersedes.length + supersededBy.length > 0 && <ChainDrawing current={decision} byId={byId} />}
        <DecisionReasons decision={decision} />
        <footer className="row wrap">
          {checkpoint && (
            <Button icon={Flag} keys="t" onClick={openCheckpoint}>
              {/[\\/]sessions[\\/][^\\/]*$/.test(checkpoint) ? 'Open the crystal' : 'Open the checkpoint'}
            </Button>
          )}
          <span className="decisions-source small muted">{line > 1 ? `${file}:${line}` : file}</span>
        </footer>
      </article>
    </ScrollArea>
  );
}
