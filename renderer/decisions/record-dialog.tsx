import { useId, useState } from 'react';
import type { RejectedOption } from '#shared/decisions/decision';
import { GENERAL } from '#shared/journal/project';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { Checkbox, TextArea, TextField } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import { toast, toastDone } from '../ui/toast';
import { RejectedFields } from './rejected-fields';
import { NO_FILTER, type Recording, setFilter, setRecording } from './store';

const close = () => setRecording(null);

export function RecordDialog({ replaces, extent, typed }: Recording) {
  const task = useTask();
  const projectList = useId();
  const projects = useQuery('projects.list', {}).data?.projects ?? [];
  const [inPart, setInPart] = useState(extent === 'part');
  const [rejected, setRejected] = useState<readonly RejectedOption[]>(typed?.rejected ?? [{ option: '', reason: '' }]);
  const [tried, setTried] = useState(false);
  const [form, setForm] = useState({
    title: '',
    why: '',
    context: '',
    consequences: '',
    evidence: '',
    reviewBy: '',
    project: replaces?.project ?? '',
    ...typed?.form,
  });
  const field = (name: keyof typeof form) => ({
    value: form[name],
    onChange: (value: string) => setForm((earlier) => ({ ...earlier, [name]: value })),
  });
  const unless = (text: string, error: string) => (tried && !text.trim() ? error : undefined);

  function cancel() {
    close();
    const run = () => {
      navigate('decisions');
      setRecording({ replaces, extent: inPart ? 'part' : 'whole', typed: { form, rejected } });
    };
    if (form.title || form.why) toast('The decision was not recorded', { action: { label: 'Go on writing', run } });
  }

  async function submit() {
    setTried(true);
    const nameless = rejected.some(({ option, reason }) => !option.trim() && reason.trim());
    if (task.running || !form.title.trim() || !form.why.trim() || nameless) return;
    const recorded = await task.run('decisions.record', {
      ...form,
      project: form.project.trim() || GENERAL,
      reviewBy: form.reviewBy || undefined,
      evidence: form.evidence.split('\n').filter((line) => line.trim()),
      rejected: rejected.filter(({ option }) => option.trim()),
      [inPart ? 'amends' : 'supersedes']: replaces ? [replaces.id] : [],
    });
    if (!recorded) return;
    if (recorded.event) toastDone({ event: recorded.event, summary: recorded.summary });
    else toast(recorded.summary);
    close();
    setFilter(NO_FILTER);
    navigate('decisions', { id: recorded.decision });
  }

  return (
    <Dialog
      title={replaces ? 'Supersede a decision' : 'Record a decision'}
      description={replaces && `“${replaces.title}” stays on record, linked to the new one.`}
      size="wide"
      onClose={cancel}
      onSubmit={submit}
      submit={{ label: 'Record', keys: 'mod+enter', busy: task.running }}
    >
      <FailureNotice failure={task.error} />
      <TextField
        label="Decision"
        placeholder="Queue jobs in Postgres"
        maxLength={300}
        error={unless(form.title, 'Say what was decided.')}
        {...field('title')}
      />
      <TextArea
        label="Why"
        rows={2}
        error={unless(form.why, 'Give the reason: it is what gets forgotten.')}
        {...field('why')}
      />
      {replaces && (
        <Checkbox label="Replace only part of it; the rest still holds" checked={inPart} onChange={setInPart} />
      )}
      <RejectedFields options={rejected} onChange={setRejected} showsErrors={tried} />
      <div className="decisions-form-pairs">
        <TextArea label="Context" rows={2} {...field('context')} />
        <TextArea label="Consequences" rows={2} {...field('consequences')} />
        <TextArea
          label="Evidence"
          rows={2}
          hint="One a line. A file named here is watched for changes."
          {...field('evidence')}
        />
        <div className="decisions-form-pairs">
          <TextField label="Project" placeholder="None" list={projectList} {...field('project')} />
          <TextField label="Review by" type="date" max="9999-12-31" {...field('reviewBy')} />
        </div>
      </div>
      <datalist id={projectList}>
        {projects.map(({ slug }) => (
          <option key={slug} value={slug} />
        ))}
      </datalist>
    </Dialog>
  );
}
