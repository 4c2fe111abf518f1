import { Code } from 'lucide-react';
import { useState } from 'react';
import type { QueueItem } from '#shared/contract/review';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { formatNumber, plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { ScreenBody } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { toast } from '../ui/toast';
import { ChangeList } from './change-list';
import { FolderPolicy } from './folder-policy';
import { ItemOrigin, ItemStanding } from './item-origin';
import { ItemSource } from './item-source';
import { RejectDialog } from './reject-dialog';
import { RelatedItems } from './related-items';
import { RevealedText } from '../diff/revealed-text';
import { toggleView, useReview } from './store';
import type { OpenItem } from './use-open-item';
import { useTriage } from './use-triage';
import { type Plan, planOf } from '#shared/hosts/verdict-plan';
import { WarningNotice } from './warning-notice';
import { consequences } from './wording';

interface ItemDetailProps {
  readonly item: QueueItem;
  readonly queue: readonly QueueItem[];
  readonly open: OpenItem;
}

function applyLabel({ accepted, verdicts, waitingOn }: Plan): string {
  if (waitingOn) return 'Go to the warning';
  if (accepted === verdicts.length) return accepted === 1 ? 'Approve' : `Approve all ${formatNumber(accepted)}`;
  return accepted === 0 ? 'Apply: reject' : `Apply ${formatNumber(accepted)} of ${formatNumber(verdicts.length)}`;
}

function StaleNotice({ open }: Pick<ItemDetailProps, 'open'>) {
  const changed = open.stale === 'changed';
  return (
    <Notice
      tone="info"
      title={changed ? 'The file changed again while you were reading.' : 'This is no longer waiting in this form.'}
      actions={
        <VerdictButton variant="primary" keys="enter" onClick={open.refresh}>
          {changed ? 'Show it as it is now' : 'Go on'}
        </VerdictButton>
      }
    >
      {changed ? 'What is below is the earlier edit.' : 'It has changed, or was settled somewhere else.'}
    </Notice>
  );
}

export function ItemDetail({ item, queue, open }: ItemDetailProps) {
  const triage = useTriage(item);
  const view = useReview((state) => state.view);
  const [rejecting, setRejecting] = useState(false);
  const plan = planOf(item, triage.marks);
  const editing = triage.cursor.doing === 'editing';
  const decidable = !open.stale && !editing;

  async function apply() {
    if (plan.waitingOn) {
      useReview.setState({ view: 'changes' });
      triage.focus(plan.waitingOn);
      return toast('A change with a warning needs a verdict of its own: A accepts it, R rejects it.', {
        tone: 'warning',
      });
    }
    await open.giveVerdict('review.decide', { id: item.id, verdicts: [...plan.verdicts] });
  }

  useShortcuts('Review', [
    { label: 'Apply the verdicts', keys: 'enter', enabled: decidable && !item.broken, run: apply },
    { label: 'Show the item as it is now', keys: 'enter', enabled: Boolean(open.stale), run: open.refresh },
    { label: 'Reject the whole item', keys: 'shift+r', enabled: decidable, run: () => setRejecting(true) },
    { label: 'Show or hide the source', keys: 'mod+/', enabled: decidable && !item.broken, run: toggleView },
  ]);

  return (
    <article className="screen item" aria-label={item.title} aria-busy={open.busy}>
      <header className="screen-header">
        <div>
          <h2 className="item-title">
            <RevealedText text={item.title} view="source" />
          </h2>
        </div>
        <div className="row">
          <Button keys="shift+r" disabled={!decidable} onClick={() => setRejecting(true)}>
            {item.changes.length > 1 ? 'Reject all' : 'Reject…'}
          </Button>
          {!item.broken && (
            <VerdictButton
              variant={plan.waitingOn ? 'default' : 'primary'}
              keys="enter"
              disabled={Boolean(open.stale)}
              busy={open.busy}
              onClick={apply}
            >
              {applyLabel(plan)}
            </VerdictButton>
          )}
        </div>
        <div className="item-subtitle small muted">
          <span>
            <ItemStanding item={item} />
          </span>
          <span role="status">
            {plan.passedOver > 0 && `${plural(plan.passedOver, 'undecided change')} will be rejected`}
          </span>
          {!item.broken && (
            <Button
              variant="ghost"
              size="small"
              icon={Code}
              keys="mod+/"
              aria-pressed={view === 'source'}
              disabled={!decidable}
              onClick={toggleView}
            >
              Source
            </Button>
          )}
        </div>
      </header>
      {open.stale && (
        <div className="item-stale" role="alert">
          <StaleNotice open={open} />
        </div>
      )}
      <ScreenBody className="stack item-body">
        {item.broken && (
          <Notice tone="danger" title={item.broken}>
            {' '}
            Rejecting it takes it off the queue; its file stays.
          </Notice>
        )}
        <ItemOrigin item={item} />
        {item.warnings.map(
          (warning, index) =>
            (warning.n === undefined || view === 'source') && <WarningNotice key={index} warning={warning} />,
        )}
        {view === 'source' && !item.broken ? <ItemSource id={item.id} /> : <ChangeList item={item} triage={triage} />}
        <RelatedItems item={item} queue={queue} />
        {!item.broken && (
          <footer className="item-footer row wrap small muted">
            <span>{consequences[item.kind]}</span>
            <FolderPolicy files={item.files} giveVerdict={open.giveVerdict} />
          </footer>
        )}
      </ScreenBody>
      {rejecting && (
        <RejectDialog
          title={`Reject this ${item.kind}`}
          ids={[item.id]}
          repeats={item.repeats}
          onReject={(input) => open.giveVerdict('review.reject', input)}
          onClose={() => setRejecting(false)}
        />
      )}
    </article>
  );
}
