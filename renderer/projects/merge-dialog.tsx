import { useState } from 'react';
import type { Project } from '#shared/journal/project';
import { setParams } from '../client/router';
import { Dialog } from '../ui/dialog';
import { Select } from '../ui/fields';
import { Notice } from '../ui/notice';
import { act, toast } from '../ui/toast';
import { modeMeanings } from './modes';

interface MergeDialogProps {
  readonly project: Project;
  /** At least one. */
  readonly others: readonly Project[];
  readonly onClose: () => void;
}

export function MergeDialog({ project, others, onClose }: MergeDialogProps) {
  const [slug, setSlug] = useState('');
  const into = others.find((other) => other.slug === slug) ?? others[0]!;
  const merge = async () => {
    if (!(await act('projects.merge', { name: project.slug, into: into.slug }))) return;
    const action = { label: 'Undo', run: () => act('projects.separate', { name: project.slug }) };
    toast(`Merged ${project.name} into ${into.name}`, { action });
    setParams({ project: into.slug });
    onClose();
  };
  return (
    <Dialog
      title={`Merge ${project.name}`}
      description="The two share one lane and one resume text from then on. No file moves, and you can separate them again."
      onClose={onClose}
      onSubmit={merge}
      submit={{ label: 'Merge' }}
    >
      <Select
        label="Into"
        value={into.slug}
        onChange={setSlug}
        options={others.map((other) => ({ value: other.slug, label: other.name }))}
      />
      {into.mode !== project.mode && (
        <Notice title={`${project.name} will be ${into.mode} too`}>{modeMeanings[into.mode]}</Notice>
      )}
    </Dialog>
  );
}
