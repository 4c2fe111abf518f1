import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { FailureNotice } from '../ui/notice';
import { Empty, Loaded } from '../ui/states';
import { toast } from '../ui/toast';
import { ConsolidationPlan, LeftEntries } from './consolidation-plan';

interface ConsolidationDialogProps {
  /** Without one, the whole memory. */
  readonly file?: string;
  readonly onClose: () => void;
}

export function ConsolidationDialog({ file, onClose }: ConsolidationDialogProps) {
  const preview = useQuery('health.previewConsolidation', { file });
  const task = useTask();
  const plan = preview.data?.steps.length ? preview.data.plan : undefined;

  async function queue() {
    if (!plan) return;
    const id = (await task.run('health.consolidate', { file, plan }))?.id;
    if (!id) return preview.reload();
    toast('The consolidation is waiting for review.', {
      action: { label: 'Review', run: () => navigate('review', { item: id }) },
    });
    onClose();
  }

  return (
    <Dialog
      title={`Consolidate ${file ?? 'the memory'}`}
      description="Nothing changes until you approve the proposal. Pinned entries stay where they are."
      size="wide"
      onClose={onClose}
      onSubmit={queue}
      footer={
        <>
          <Button onClick={onClose}>{plan ? 'Cancel' : 'Close'}</Button>
          {plan && (
            <Button type="submit" variant="primary" keys="mod+enter" busy={task.running}>
              Send to review
            </Button>
          )}
        </>
      }
    >
      <FailureNotice failure={task.error} />
      <Loaded query={preview} label="Planning">
        {(data) =>
          plan ? (
            <ConsolidationPlan plan={data} />
          ) : (
            <>
              <Empty title="Nothing to gain">
                <p>
                  No entry is a true copy or wholly out of date, and none needs to move, or can. Reworded duplicates are
                  yours to judge, in Prune.
                </p>
              </Empty>
              <LeftEntries left={data.left} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
