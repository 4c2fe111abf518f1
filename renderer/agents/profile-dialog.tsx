import { useState } from 'react';
import { type AgentName, agentNames, agentTitles } from '#shared/contract/agent-names';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { Select, TextField } from '../ui/fields';
import { FailureNotice } from '../ui/notice';

// Cursor has no variable that moves its home.
const agents = agentNames.filter((name) => name !== 'cursor').map((value) => ({ value, label: agentTitles[value] }));

export function ProfileDialog({
  templates,
  onClose,
}: {
  readonly templates: readonly string[];
  readonly onClose: () => void;
}) {
  const [name, setName] = useState('');
  const [agent, setAgent] = useState<AgentName>('codex');
  const [template, setTemplate] = useState('');
  const task = useTask();
  async function create() {
    if (await task.run('agents.createProfile', { name, agent, template: template || undefined })) onClose();
  }
  return (
    <Dialog
      title="New worker profile"
      onClose={onClose}
      onSubmit={create}
      submit={{ label: 'Create', busy: task.running }}
    >
      <TextField label="Name" required placeholder="reviewer" value={name} onChange={setName} />
      <Select label="Agent" value={agent} options={agents} onChange={setAgent} />
      <Select
        label="Template"
        hint="A file in the memory’s profiles/ folder: the role, and which files and skills it gets."
        value={template}
        options={[
          { value: '', label: 'None: all that the agent usually loads' },
          ...templates.map((value) => ({ value, label: value })),
        ]}
        onChange={setTemplate}
      />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
