import { useState } from 'react';
import type { Failure } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import { baseName, isMarkdown } from '#shared/markdown/file-kinds';
import { navigate } from '../client/router';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import { toastDone } from '../ui/toast';

/** An ending starts with a letter, so "release-1.2" has none. */
const HAS_ENDING = /^\.|\.[a-z][a-z\d]*$/i;

interface NameDialogProps {
  readonly title: string;
  readonly verb: string;
  readonly initial: string;
  readonly hint: string;
  readonly task: { readonly running: boolean; readonly error?: Failure };
  readonly onName: (file: string) => Promise<Done | undefined>;
  readonly onClose: () => void;
}

function NameDialog({ title, verb, initial, hint, task, onName, onClose }: NameDialogProps) {
  const [typed, setTyped] = useState(initial);
  const name = typed.trim();
  const file = HAS_ENDING.test(baseName(name)) ? name : `${name}.md`;
  const ready = baseName(name) !== '' && file !== initial;
  async function submit() {
    const done = ready && !task.running && (await onName(file));
    if (!done) return;
    toastDone(done);
    onClose();
    navigate('files', { file });
  }
  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={submit}
      submit={{ label: verb, keys: 'enter', busy: task.running, disabled: !ready }}
    >
      <TextField label="Path" hint={hint} spellCheck={false} value={typed} onChange={setTyped} />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}

function startingText(file: string): string {
  const words = baseName(file)
    .replace(/\.[^.]*$/, '')
    .replace(/[-_]+/g, ' ');
  return isMarkdown(file) ? `# ${words.charAt(0).toUpperCase()}${words.slice(1)}\n` : '';
}

export function NewFileDialog({ folder, onClose }: { readonly folder: string; readonly onClose: () => void }) {
  const task = useTask();
  return (
    <NameDialog
      title="New file"
      verb="Create"
      initial={folder && `${folder}/`}
      hint="Folders are made as needed. A name with no ending gets .md."
      task={task}
      onName={(file) => task.run('files.save', { file, base: null, text: startingText(file) })}
      onClose={onClose}
    />
  );
}

export function RenameDialog({ file, onClose }: { readonly file: string; readonly onClose: () => void }) {
  const task = useTask();
  return (
    <NameDialog
      title="Rename or move"
      verb="Rename"
      initial={file}
      hint="Its history and pins follow it. Links to it in other files are not rewritten."
      task={task}
      onName={(to) => task.run('files.rename', { file, to })}
      onClose={onClose}
    />
  );
}
