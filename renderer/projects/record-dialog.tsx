import { useState } from 'react';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { TextArea } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import { toast } from '../ui/toast';

const lists = {
  decisions: 'Decisions',
  deadEnds: 'Dead ends',
  findings: 'Findings',
  openLoops: 'Open loops',
  nextActions: 'Next actions',
  memoryCandidates: 'Memory candidates',
  tests: 'Tests',
  evidence: 'Evidence',
};

interface RecordDialogProps {
  readonly kind: 'checkpoint' | 'crystal';
  readonly project: string;
  readonly onClose: () => void;
}

export function RecordDialog({ kind, project, onClose }: RecordDialogProps) {
  const [body, setBody] = useState('');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const task = useTask();
  const save = async () => {
    const lines = Object.entries(typed).map(([list, text]) => [list, text.split('\n')]);
    const input = { ...Object.fromEntries(lines), project, body: body || undefined };
    if (!(await task.run(`journal.${kind}`, input))) return;
    toast(`Saved the ${kind}`);
    onClose();
  };
  return (
    <Dialog
      title={kind === 'checkpoint' ? 'Write a checkpoint' : 'Roll up a crystal'}
      description={`${kind === 'crystal' ? 'It gathers the checkpoints since the last one. ' : ''}In the lists, write one item a line.`}
      size="wide"
      onClose={onClose}
      onSubmit={save}
      submit={{ label: 'Save', keys: 'mod+enter', busy: task.running }}
    >
      <FailureNotice failure={task.error} />
      <TextArea label="Where the work stands" required={kind === 'checkpoint'} value={body} onChange={setBody} />
      <div className="projects-lists">
        {Object.entries(lists).map(([list, label]) => (
          <TextArea
            key={list}
            label={label}
            rows={2}
            value={typed[list] ?? ''}
            onChange={(text) => setTyped({ ...typed, [list]: text })}
          />
        ))}
      </div>
    </Dialog>
  );
}
