import { useState } from 'react';
import type { ProjectMode } from '#shared/journal/project';
import { setParams } from '../client/router';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { Select, TextField } from '../ui/fields';
import { FolderField } from '../ui/folder-field';
import { FailureNotice } from '../ui/notice';
import { modeMeanings, modeOptions } from './modes';

export function AddDialog({ onClose }: { readonly onClose: () => void }) {
  const [folder, setFolder] = useState('');
  const [name, setName] = useState('');
  const [mode, setMode] = useState<ProjectMode>('local');
  const task = useTask();
  const add = async () => {
    const project = await task.run('projects.add', { folder, name: name.trim() || undefined, mode, keepsMode: true });
    if (!project) return;
    setParams({ project: project.slug });
    onClose();
  };
  return (
    <Dialog
      title="Add a project"
      description="A project is known by its git remote, so its other clones and worktrees count as the same one."
      onClose={onClose}
      onSubmit={add}
      submit={{ label: 'Add', busy: task.running }}
    >
      <FolderField label="Folder" placeholder="~/code/website" required value={folder} onChange={setFolder} />
      <TextField label="Name" hint="Leave it empty to use the repository's name." value={name} onChange={setName} />
      <Select label="Journal" hint={modeMeanings[mode]} value={mode} options={modeOptions} onChange={setMode} />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
