import { useState } from 'react';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { useQuery } from '../client/query';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { Select, TextArea } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import { useShortcuts } from '../ui/shortcuts';
import { toastDone } from '../ui/toast';
import { openQuickAdd, useQuickAdd } from './quick-add-store';

const close = () => useQuickAdd.setState({ open: false });

function QuickAddDialog() {
  const { text, file: chosen } = useQuickAdd();
  const [under, setUnder] = useState('');
  const task = useTask();
  const listed = useQuery('files.list', {}).data ?? [];
  const files = listed.filter(({ file, journal }) => isMarkdown(file) && !journal).map(({ file }) => file);
  const file = [chosen, 'personal/about-me.md', 'AGENTS.md'].find((name) => files.includes(name)) ?? files[0];
  const headings = useQuery('files.read', file ? { file } : null).data?.headings ?? [];

  async function add() {
    if (!text.trim() || task.running) return;
    const done = await task.run('curate.remember', { text: text.trim(), file, under: under || undefined });
    if (!done) return;
    toastDone(done);
    useQuickAdd.setState({ open: false, text: '' });
  }

  return (
    <Dialog
      title="Remember this"
      description="Your own entry goes straight into the memory, with no review."
      onClose={close}
      onSubmit={add}
      submit={{ label: 'Remember', keys: 'enter', busy: task.running, disabled: !text.trim() }}
    >
      <TextArea
        label="Entry"
        hideLabel
        placeholder="Prefer small commits, each with a test."
        value={text}
        onChange={(next) => useQuickAdd.setState({ text: next })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          void add();
        }}
      />
      {file && (
        <div className="row">
          <Select
            className="grow"
            label="File"
            value={file}
            options={files.map((value) => ({ value, label: value }))}
            onChange={(next) => {
              useQuickAdd.setState({ file: next });
              setUnder('');
            }}
          />
          <Select
            className="grow"
            label="Under"
            value={under}
            options={[
              { value: '', label: 'The end of the file' },
              ...headings.map((value) => ({ value, label: value })),
            ]}
            onChange={setUnder}
          />
        </div>
      )}
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}

export function QuickAdd() {
  const open = useQuickAdd((state) => state.open);
  useShortcuts('Everywhere', [{ label: 'Add your own entry', keys: ['mod+n', 'shift+n'], run: openQuickAdd }]);
  return open && <QuickAddDialog />;
}
