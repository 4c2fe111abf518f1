import { type AgentName, agentTitles } from '#shared/contract/agent-names';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { FailureNotice } from '../ui/notice';
import { Loaded } from '../ui/states';
import { toast } from '../ui/toast';
import { ChangeList } from './change-list';
import { useMachineQuery } from './use-machine-query';

/** With no agent named, it unlinks them all. */
export function UnlinkDialog({ agent, onClose }: { readonly agent?: AgentName; readonly onClose: () => void }) {
  const chosen = { agents: agent && [agent] };
  const title = agent ? agentTitles[agent] : 'all agents';
  const plan = useMachineQuery('agents.planUnlink', chosen);
  const task = useTask();
  async function unlink() {
    const changes = await task.run('agents.unlink', chosen);
    if (!changes) return;
    toast(`Unlinked ${title}`, { hint: changes.find(({ action }) => action === 'leave')?.summary });
    onClose();
  }
  return (
    <Dialog
      title={`Unlink ${title}`}
      description="The files go back to what they were. Settings that you changed since stay, and so does the memory."
      size="wide"
      onClose={onClose}
      onSubmit={unlink}
      submit={{ label: 'Unlink', busy: task.running }}
    >
      <Loaded query={plan}>{(changes) => <ChangeList changes={changes} />}</Loaded>
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
