import { useState } from 'react';
import type { SyncState } from '#shared/contract/sync';
import { PRIVACY_REMINDER } from '#shared/hosts/sync-wording';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/fields';
import { FailureNotice, Notice } from '../ui/notice';
import { useSync } from './store';

interface RemoteProps {
  readonly state: SyncState;
  readonly asks?: 'address' | 'token';
}

function RemoteDialog({ state, asks, onClose }: RemoteProps & { readonly onClose: () => void }) {
  const [url, setUrl] = useState(state.remote?.url ?? '');
  const [token, setToken] = useState('');
  const [username, setUsername] = useState('');
  const task = useTask();
  const scheme = /^\s*(https?):\/\//i.exec(url)?.[1]?.toLowerCase();

  async function save() {
    if (!url.trim()) return;
    const credential = scheme && token.trim() ? { token, username } : {};
    if (!(await task.run('sync.setRemote', { url, ...credential }))) return;
    onClose();
    await useSync.getState().run();
  }

  return (
    <Dialog
      title={state.remote ? 'Change the remote' : 'Add a remote'}
      onClose={onClose}
      onSubmit={save}
      submit={{ label: 'Save and sync', busy: task.running, disabled: !url.trim() }}
    >
      <TextField
        label="Address"
        hint="HTTPS, SSH or a folder. An empty repository is fine, and so is one that holds your memory already."
        placeholder="git@github.com:you/memory.git"
        spellCheck={false}
        autoFocus={asks !== 'token'}
        value={url}
        onChange={setUrl}
      />
      {scheme && (
        <>
          <TextField
            label="Token"
            type="password"
            hint="Leave it empty if git can already sign in. It goes to git's credential helper, or else to a file that only you can read."
            autoComplete="off"
            autoFocus={asks === 'token'}
            value={token}
            onChange={setToken}
          />
          <TextField
            label="User name"
            hint="Only where the server needs one beside the token."
            value={username}
            onChange={setUsername}
          />
        </>
      )}
      <Notice tone={scheme === 'http' ? 'warning' : 'info'}>
        {PRIVACY_REMINDER} {scheme === 'http' && 'Over http://, the memory and the token travel unencrypted.'}
      </Notice>
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}

export function RemoteButton({ state, asks }: RemoteProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant={state.remote ? 'default' : 'primary'} onClick={() => setOpen(true)}>
        {asks === 'token' ? 'Enter a token' : state.remote ? 'Change remote' : 'Add a remote'}
      </Button>
      {open && <RemoteDialog state={state} asks={asks} onClose={() => setOpen(false)} />}
    </>
  );
}
