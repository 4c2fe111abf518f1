import { Copy } from 'lucide-react';
import { useState } from 'react';
import { useTask } from '../client/task';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/fields';
import { copyText } from '../ui/file-actions';
import { Progress } from '../ui/meter';
import { FailureNotice } from '../ui/notice';
import { TokenField } from './token-field';

/** The command for the next machine, or the way to get a remote for it. */
export function RemoteOffer({ nextMachine }: { readonly nextMachine: string | null }) {
  const [command, setCommand] = useState(nextMachine);
  const [url, setUrl] = useState('');
  const [token, setToken] = useState('');
  const task = useTask();
  async function publish() {
    if (url.trim() === '' || task.running) return;
    setCommand((await task.run('agents.publish', { url, token: token || undefined }))?.nextMachine ?? null);
  }
  if (command) {
    return (
      <section className="stack">
        <h3 className="eyebrow">On the next machine</h3>
        <div className="row wizard-command">
          <code className="grow">{command}</code>
          <IconButton icon={Copy} size="small" label="Copy the command" onClick={() => copyText(command)} />
        </div>
      </section>
    );
  }
  return (
    <section className="stack">
      <h3 className="eyebrow">Optional: share it between machines</h3>
      <div className="row wizard-remote">
        <TextField
          className="grow"
          label="URL of an empty, private repository"
          spellCheck={false}
          value={url}
          onChange={setUrl}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            void publish();
          }}
        />
        <Button busy={task.running} disabled={url.trim() === ''} onClick={publish}>
          Add and push
        </Button>
      </div>
      {task.running && <Progress label="Pushing" progress={task.progress} onCancel={task.cancel} />}
      <FailureNotice failure={task.error} />
      {(task.error?.code === 'authentication' || token) && <TokenField value={token} onChange={setToken} />}
    </section>
  );
}
