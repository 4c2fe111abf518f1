import { useState } from 'react';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { TextArea, TextField } from '../ui/fields';
import { FolderField } from '../ui/folder-field';
import { Progress } from '../ui/meter';
import { FailureNotice, Notice } from '../ui/notice';
import { Segmented } from '../ui/segmented';
import { StepForm } from './step-form';
import { TokenField } from './token-field';
import { change, type Draft, endWizard, goTo } from './wizard-store';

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
  const { source, url, token, folder, machine, answers } = draft;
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
    if (!(await task.run('agents.plan', { folder, machine, agents: [], from: source === 'clone' ? url : undefined })))
      return;
    // A token is stored, and so tried, only by the clone itself.
    const isToCheck = source === 'clone' && survey.holds === 'nothing' && !token;
    if (!isToCheck || (await task.run('agents.checkRemote', { url })) !== undefined) goTo('Agents');
  }
  function cancel() {
    navigate('agents');
    endWizard();
  }
  const isDemo = useQuery('agents.survey', source === 'folder' && folder ? { folder } : null).data?.isDemo;
  return (
    <StepForm
      title="Where is your memory?"
      description="A git repository of Markdown that all your agents read."
      back={{ label: 'Cancel', run: cancel }}
      next={{ label: 'Continue', run: next, busy: task.running }}
      status={
        <>
          {task.running && task.progress && (
            <Progress label="Connecting" progress={task.progress} onCancel={task.cancel} />
          )}
          <FailureNotice failure={task.error} />
          {source === 'clone' && (task.error?.code === 'authentication' || token) && (
            <TokenField value={token} onChange={(value) => change({ token: value })} />
          )}
        </>
      }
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
      {isDemo && (
        <Notice tone="warning" title="This folder holds the demo.">
          Agents would take its invented notes for facts about you.
        </Notice>
      )}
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
