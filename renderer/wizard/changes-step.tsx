import { ChangeList } from '../agents/change-list';
import { useQuery } from '../client/query';
import { useTask } from '../client/task';
import { Progress } from '../ui/meter';
import { FailureNotice } from '../ui/notice';
import { Loaded } from '../ui/states';
import { BriefPicker } from './brief-picker';
import { StepForm } from './step-form';
import { TokenField } from './token-field';
import { change, choicesOf, type Draft, goTo } from './wizard-store';

export function ChangesStep({ draft }: { readonly draft: Draft }) {
  const choices = choicesOf(draft);
  const plan = useQuery('agents.plan', choices, { keepPrevious: true });
  const task = useTask();
  async function apply() {
    const result = await task.run('agents.setup', { ...choices, token: draft.token || undefined });
    if (result) change({ step: 'Verify', result, ticks: {} });
  }
  function tick(file: string, isTicked: boolean) {
    // A second click takes the first one back, so that the settings get only what differs.
    const { [file]: earlier, ...others } = draft.ticks;
    change({ ticks: earlier === undefined ? { ...others, [file]: isTicked } : others });
  }
  const label = task.error ? 'Try again' : plan.data?.length === 0 ? 'Verify' : 'Apply';
  return (
    <StepForm
      title="This is what will change"
      description="Nothing has been touched yet. Each file is backed up first, and Unlink puts it all back."
      back={{ label: 'Back', run: () => goTo('Agents') }}
      next={{ label, run: apply, busy: task.running, disabled: !plan.data }}
      status={
        <>
          {task.running && <Progress label="Setting up" progress={task.progress} onCancel={task.cancel} />}
          <FailureNotice failure={task.error} />
          {(task.error?.code === 'authentication' || draft.token) && (
            <TokenField value={draft.token} onChange={(token) => change({ token })} />
          )}
        </>
      }
    >
      {draft.source === 'folder' && (
        <BriefPicker folder={draft.folder} agents={draft.agents} ticks={draft.ticks} onTick={tick} />
      )}
      <Loaded query={plan} label="Working out the changes">
        {(changes) => <ChangeList changes={changes} />}
      </Loaded>
    </StepForm>
  );
}
