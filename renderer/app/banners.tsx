import { useEffect, useState } from 'react';
import type { OpenMemory } from '#shared/contract/memory';
import { onEvent } from '../client/client';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';

function PassedOver({ problems }: Pick<OpenMemory, 'problems'>) {
  const [listed, setListed] = useState(false);
  const [dismissed, setDismissed] = useState('');
  const signature = JSON.stringify(problems);
  if (problems.length === 0 || dismissed === signature) return null;
  const title = `${plural(problems.length, 'file was', 'files were')} passed over`;
  const actions = (
    <>
      <Button size="small" onClick={() => setListed(true)}>
        Show why
      </Button>
      <Button size="small" variant="ghost" onClick={() => setDismissed(signature)}>
        Hide
      </Button>
    </>
  );
  return (
    <>
      <Notice title={title} actions={actions} />
      {listed && (
        <Dialog title={title} description="Coppice leaves them as they are." onClose={() => setListed(false)}>
          <ul className="plain-list stack">
            {problems.map(({ file, message }) => (
              <li key={file + message}>
                <code>{file}</code>
                <p className="muted">{message}</p>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** What holds for the whole window: a core that is away, a memory that cannot be written, files passed over. */
export function Banners({ memory }: { readonly memory: OpenMemory }) {
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => onEvent('connection', (connection) => setProblem(connection.problem)), []);
  return (
    <div className="banners">
      {problem && <Notice tone="danger" title={problem} />}
      {memory.readOnly && <Notice title={`Read-only: ${memory.readOnly.message}`}>{memory.readOnly.hint}</Notice>}
      {memory.unwatched && (
        <Notice tone="danger" title="Live updates and automatic sync are off">
          {memory.unwatched.message} {memory.unwatched.hint}
        </Notice>
      )}
      <PassedOver problems={memory.problems} />
    </div>
  );
}
