import { useState } from 'react';
import type { Failure } from '#shared/errors';
import type { MemoryState } from '#shared/contract/memory';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { FolderField } from '../ui/folder-field';
import { Progress } from '../ui/meter';
import { FailureNotice } from '../ui/notice';
import { toast } from '../ui/toast';

const WORDING = {
  open: {
    title: 'Open a folder',
    verb: 'Open',
    description: 'It becomes this machine’s memory, for the command line too. Looking writes nothing into it.',
  },
  create: {
    title: 'Create a new memory',
    verb: 'Create',
    description: 'Choose a folder that is empty or does not exist yet.',
  },
  demo: {
    title: 'Try the demo',
    verb: 'Open the demo',
    description: 'It is written to this folder, which you can delete at any time. Your agents never see it.',
  },
  adopt: {
    title: 'This folder is not a git repository yet',
    verb: 'Run git init and open',
    description:
      'Coppice keeps every change as a commit. It can start a repository here and commit the files as they are.',
  },
};

export type Purpose = keyof typeof WORDING;

interface FolderDialogProps {
  readonly purpose: Purpose;
  readonly folder: string;
  readonly onClose: () => void;
}

export function FolderDialog({ onClose, ...initial }: FolderDialogProps) {
  const [purpose, setPurpose] = useState(initial.purpose);
  const [typed, setTyped] = useState(initial.folder);
  const [refusal, setRefusal] = useState<Failure>();
  const task = useTask();
  const folder = typed.trim();
  const { title, verb, description } = WORDING[purpose];

  async function openDemo(): Promise<MemoryState | undefined> {
    return (await task.run('garden.demo', { folder })) && task.run('memory.state', {});
  }

  async function submit(): Promise<void> {
    if (!folder || task.running) return;
    setRefusal(undefined);
    const memory = await (purpose === 'demo' ? openDemo() : task.run(`memory.${purpose}`, { folder }));
    if (!memory) return;
    if (memory.state === 'open') {
      navigate('garden');
      if (purpose === 'create')
        toast(`Created ${memory.label}`, { action: { label: 'Connect your agents', run: () => navigate('wizard') } });
    } else if (memory.state === 'not-a-repository' && purpose === 'open') setPurpose('adopt');
    else setRefusal(memory.failure);
  }

  const footer = (
    <>
      <Button onClick={task.running ? task.cancel : onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={task.running} disabled={!folder}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} description={description} footer={footer} onClose={onClose} onSubmit={submit}>
      <FolderField
        label="Folder"
        placeholder="~/.agents"
        value={typed}
        onChange={(next) => {
          setTyped(next);
          // The offer was for the folder that was looked at.
          if (purpose === 'adopt') setPurpose('open');
        }}
      />
      {task.progress && <Progress progress={task.progress} />}
      <FailureNotice failure={task.error ?? refusal} />
    </Dialog>
  );
}
