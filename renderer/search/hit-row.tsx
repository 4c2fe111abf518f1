import {
  Flag,
  Gem,
  Inbox,
  Leaf,
  type LucideIcon,
  MessageSquare,
  NotebookText,
  Recycle,
  Signpost,
  SquareTerminal,
} from 'lucide-react';
import type { Hit, HitKind, Run } from '#shared/contract/search';
import { navigate } from '../client/router';
import { Badge } from '../ui/badge';
import { formatDate } from '../ui/format';

const onTimeline = (item: string) => navigate('timeline', { item });

const KINDS: Record<HitKind, { label: string; icon: LucideIcon; open: (id: string, line: number | null) => void }> = {
  entry: { label: 'Entry', icon: Leaf, open: (entry) => navigate('garden', { entry }) },
  decision: { label: 'Decision', icon: Signpost, open: (id) => navigate('decisions', { id }) },
  checkpoint: { label: 'Checkpoint', icon: Flag, open: onTimeline },
  crystal: { label: 'Crystal', icon: Gem, open: onTimeline },
  note: { label: 'Daily note', icon: NotebookText, open: onTimeline },
  run: { label: 'Run', icon: SquareTerminal, open: onTimeline },
  proposal: { label: 'Proposal', icon: Inbox, open: (item) => navigate('review', { item }) },
  session: {
    label: 'Session',
    icon: MessageSquare,
    open: (item, line) => navigate('timeline', { item, step: `${line}` }),
  },
  compost: { label: 'Compost', icon: Recycle, open: (id) => navigate('compost', { id }) },
};

export function openHit({ kind, id, line }: Hit): void {
  KINDS[kind].open(id, line);
}

function Marked({ runs }: { readonly runs: readonly Run[] }) {
  return runs.map(({ text, matched }, index) => (matched ? <mark key={index}>{text}</mark> : text));
}

export function HitRow({ hit }: { readonly hit: Hit }) {
  const { kind, heading, excerpt, status, project, file, at } = hit;
  const { label, icon: Icon } = KINDS[kind];
  const place = ['entry', 'compost', 'proposal', 'note'].includes(kind) ? file : project;
  return (
    <>
      <Icon />
      <span className="palette-hit grow">
        {heading.length > 0 && (
          <strong className="truncate">
            <Marked runs={heading} />
          </strong>
        )}
        {excerpt.length > 0 && (
          <span className="palette-excerpt">
            <Marked runs={excerpt} />
          </span>
        )}
        <span className="small muted truncate">{[label, place, at && formatDate(at)].filter(Boolean).join(' · ')}</span>
      </span>
      {hit.amendedBy && <Badge>holds in part</Badge>}
      {status && status !== 'accepted' && <Badge>{status.replace('-', ' ')}</Badge>}
    </>
  );
}
