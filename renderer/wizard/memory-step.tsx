import { useState } from 'react';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { TextArea, TextField } from '../ui/fields';
import { FolderField } from '../ui/folder-field';
import { FailureNotice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { StepForm } from './step-form';
import { change, type Draft } from './wizard-store';

const sources = [
  { value: 'clone', label: 'Clone a remote' },
  { value: 'folder', label: 'Use a folder' },
  { value: 'fresh', label: 'Start fresh' },
] as const;

const questions = [
  {
    key: 'aboutMe',
    label: 'What should every agent know about you?',
    example: 'I build data pipelines, mostly in Python.',
  },
  { key: 'voice', label: 'How do you write?', example: 'Short sentences. No exclamation marks.' },
  {
    key: 'workingStyle',
    label: 'How do you like an agent to work?',
    example: 'Run the tests before you say it is done.',
  },
] as const;

export function MemoryStep({ draft }: { readonly draft: Draft }) {
  const { source, url, folder, machine, answers } = draft;
  const task = useTask();
  const [mismatch, setMismatch] = useState<string>();
  async function next() {
    const survey = await task.run('agents.survey', { folder });
    if (!survey) return;
    if (source === 'folder' && survey.holds === 'nothing')
      return setMismatch('There is nothing in that folder. Choose another, or start fresh.');
    if (source === 'fresh' && survey.holds !== 'nothing')
      return setMismatch('That folder is not empty. Choose another, or use it as it is.');
    setMismatch(undefined);
    if (await task.run('agents.plan', { folder, machine, agents: [], from: source === 'clone' ? url : undefined }))
      change({ step: 'Agents' });
  }
  return (
    <StepForm
      title="Where is your memory?"
      description="A git repository of Markdown that all your agents read."
      back={{ label: 'Cancel', run: () => navigate('agents') }}
      next={{ label: 'Continue', run: next, busy: task.running }}
      status={<FailureNotice failure={task.error} />}
    >
      <div>
        <Segmented label="Source" value={source} options={sources} onChange={(value) => change({ source: value })} />
      </div>
      {source === 'clone' && (
        <TextField
          label="Remote URL"
          required
          spellCheck={false}
          placeholder="git@example.com:you/memory.git"
          value={url}
          onChange={(value) => change({ url: value })}
        />
      )}
      <div className="wizard-pair">
        <FolderField
          label="Folder"
          required
          error={mismatch}
          hint="Most agents find skills in ~/.agents by themselves."
          value={folder}
          onChange={(value) => change({ folder: value, ticks: {} })}
        />
        <TextField
          label="Name of this machine"
          required
          maxLength={60}
          hint="Shown beside what is done here."
          value={machine}
          onChange={(value) => change({ machine: value })}
        />
      </div>
      {source === 'fresh' && <p className="eyebrow">Optional: each line becomes an entry</p>}
      {source === 'fresh' &&
        questions.map(({ key, label, example }) => (
          <TextArea
            key={key}
            label={label}
            rows={2}
            maxLength={4000}
            placeholder={example}
            value={answers[key] ?? ''}
            onChange={(value) => change({ answers: { ...answers, [key]: value } })}
          />
        ))}
    </StepForm>
  );
}
