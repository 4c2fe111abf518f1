import { useState } from 'react';
import type { QueueItem } from '#shared/contract/review';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { useShortcuts } from '../ui/shortcuts';
import { toast } from '../ui/toast';
import { ChangeSummary } from '../diff/change-body';
import { RejectDialog } from './reject-dialog';
import { holdsTypedWords, toggleTick, useReview } from './store';
import type { OpenItem } from './use-open-item';
import { canBatch } from '#shared/hosts/verdict-plan';

const tick = (ticked: readonly string[]) => useReview.setState({ ticked });
const MOST_CHANGES = 20;

function BatchItem({ item }: { readonly item: QueueItem }) {
  const [limit, setLimit] = useState(MOST_CHANGES);
  return (
    <section className="stack batch-item" aria-label={item.title}>
      <h3>{item.title}</h3>
      {item.changes.slice(0, limit).map((change) => (
        <ChangeSummary key={change.n} change={{ ...change, above: undefined, below: undefined }} />
      ))}
      {item.changes.length > limit && (
        <Button onClick={() => setLimit(Infinity)}>Show {plural(item.changes.length - limit, 'more change')}</Button>
      )}
    </section>
  );
}

/** One verdict for several items. Their changes are laid out together first, so that none is approved unseen. */
export function Batch({ queue, open }: { readonly queue: readonly QueueItem[]; readonly open: OpenItem }) {
  const ticked = useReview((state) => state.ticked);
  const [step, setStep] = useState<'reading' | 'rejecting'>();
  const marks = useReview((state) => state.marks);
  // One verdict for all would pass over what the person typed for one.
  const eligible = queue.filter((item) => canBatch(item) && !holdsTypedWords(marks[item.id]));
  const items = eligible.filter(({ id }) => ticked.includes(id));
  const ids = items.map(({ id }) => id);
  const close = () => setStep(undefined);
  const tickAll = () => tick(eligible.map(({ id }) => id));

  function tickOpen() {
    if (open.item && eligible.includes(open.item)) toggleTick(open.item.id);
    else toast('An item with a warning, or with words of yours, gets a verdict of its own.', { tone: 'warning' });
    open.step(1);
  }

  async function approve() {
    close();
    await open.giveVerdict('review.approve', { ids });
  }

  useShortcuts('Review', [
    { label: 'Select this item', keys: 'b', run: tickOpen },
    { label: 'Select every item without a warning', keys: 'mod+a', inFields: false, run: tickAll },
    { label: 'Decide the selected items', keys: 'shift+enter', enabled: ids.length > 0, run: () => setStep('reading') },
    { label: 'Clear the selection', keys: 'escape', enabled: ids.length > 0, run: () => tick([]) },
  ]);

  if (items.length === 0) {
    if (eligible.length < 2) return null;
    return (
      <div className="batch-bar row">
        <Button size="small" variant="ghost" keys="mod+a" onClick={tickAll}>
          Select {eligible.length} without warnings
        </Button>
      </div>
    );
  }
  return (
    <div className="batch-bar row">
      <span className="grow small">{items.length} selected</span>
      <Button size="small" variant="ghost" onClick={() => tick([])}>
        Clear
      </Button>
      <VerdictButton size="small" variant="primary" keys="shift+enter" onClick={() => setStep('reading')}>
        Decide
      </VerdictButton>
      {step === 'reading' && (
        <Dialog
          title={`${plural(items.length, 'item')} at once`}
          description="They go into one commit, which one undo reverses."
          size="wide"
          onClose={close}
          shortcuts={[{ label: 'Reject them', keys: 'shift+r', run: () => setStep('rejecting') }]}
          footer={
            <>
              <Button keys="shift+r" onClick={() => setStep('rejecting')}>
                Reject {items.length}
              </Button>
              <VerdictButton variant="primary" keys="enter" autoFocus onClick={approve}>
                Approve {items.length}
              </VerdictButton>
            </>
          }
        >
          {items.map((item) => (
            <BatchItem key={item.id} item={item} />
          ))}
        </Dialog>
      )}
      {step === 'rejecting' && (
        <RejectDialog
          title={`Reject ${plural(items.length, 'item')}`}
          ids={ids}
          onReject={(input) => open.giveVerdict('review.reject', input)}
          onClose={close}
        />
      )}
    </div>
  );
}
