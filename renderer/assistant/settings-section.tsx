import { useQuery } from '../client/query';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { toast } from '../ui/toast';
import { ChoiceForm } from './choice-form';

export function SettingsSection() {
  const query = useQuery('assistant.state', {});
  const task = useTask();

  async function forget() {
    if ((await task.run('assistant.forget', {})) === null)
      toast('The assistant’s answers, flags and wordings are deleted.');
  }

  return (
    <Section
      title="Assistant"
      description="One of your agents can give a second opinion, tighten a file and word lessons. It runs only when you ask, with no tools, and can only suggest."
    >
      <Loaded query={query}>{(state) => <ChoiceForm state={state} />}</Loaded>
      <div className="row wrap">
        <p className="grow small muted">
          Its answers are kept on this machine. Forgetting them brings back the flags that it cleared.
        </p>
        <Button busy={task.running} onClick={forget}>
          Forget its answers
        </Button>
      </div>
      <FailureNotice failure={task.error} />
    </Section>
  );
}
