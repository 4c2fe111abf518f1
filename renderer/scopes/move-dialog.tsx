import { useState } from 'react';
import type { Moved } from '#shared/contract/scopes';
import { useTask } from '../client/task';
import { Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { FailureNotice } from '../ui/notice';
import { toastDone } from '../ui/toast';
import { ScopePicker } from './scope-picker';

interface Props {
  readonly ids: readonly string[];
  readonly onDone?: (moved: Moved) => void;
  readonly onClose: () => void;
}

export function MoveDialog({ ids, onDone, onClose }: Props) {
  const [to, setTo] = useState('');
  const task = useTask();

  async function move() {
    const done = to && !task.running && (await task.run('scopes.move', { ids: [...ids], to }));
    if (!done) return;
    toastDone(done);
    onClose();
    onDone?.(done);
  }

  return (
    <Dialog
      title={ids.length === 1 ? 'Move an entry' : `Move ${plural(ids.length, 'entry')}`}
      description="An entry reaches only the sessions of its scope. It keeps its age and its heading."
      onClose={onClose}
      onSubmit={move}
      submit={{ label: 'Move', keys: 'mod+enter', busy: task.running, disabled: !to }}
    >
      <ScopePicker label="Who needs it" none="Choose…" value={to} onChange={setTo} />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
