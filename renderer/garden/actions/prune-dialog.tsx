import { useState } from 'react';
import { useQuery } from '../../client/query';
import { useTask } from '../../client/task';
import { LineDiff } from '../../diff/line-diff';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { plural } from '../../ui/format';
import { FailureNotice } from '../../ui/notice';
import { Loaded } from '../../ui/states';
import { toastDone } from '../../ui/toast';
import { letFall } from '../falling';
import { useGarden } from '../store';

const FILES_AT_A_TIME = 20;

/** Shows each file as the prune would leave it, and then prunes in one commit. */
export function PruneDialog({ ids, onClose }: { readonly ids: string[]; readonly onClose: () => void }) {
  const [why, setWhy] = useState('');
  const [shown, setShown] = useState(FILES_AT_A_TIME);
  const task = useTask();
  const preview = useQuery('curate.preview', { ids });

  async function prune() {
    if (task.running) return;
    const done = await letFall(ids, () => task.run('curate.prune', { ids, why: why.trim() || undefined }));
    if (!done) return;
    toastDone(done);
    useGarden.setState({ basket: new Set(), selected: null });
    onClose();
  }

  const title = `Prune ${plural(ids.length, 'entry')}`;
  return (
    <Dialog
      title={title}
      description="This makes one commit. What is pruned stays in the compost."
      size="wide"
      onClose={onClose}
      onSubmit={prune}
      submit={{ label: title, busy: task.running }}
    >
      <TextField label="Reason (optional)" value={why} onChange={setWhy} />
      <FailureNotice failure={task.error} />
      <Loaded query={preview}>
        {({ files }) => (
          <>
            {files.slice(0, shown).map(({ file, before, after }) => (
              <section key={file} className="prune-preview" aria-label={file}>
                <h3>
                  {file} {after === null && <span className="muted">· the whole file goes</span>}
                </h3>
                <LineDiff before={before ?? ''} after={after ?? ''} />
              </section>
            ))}
            {files.length > shown && (
              <Button
                onClick={() => setShown(shown + FILES_AT_A_TIME)}
              >{`Show more (${plural(files.length - shown, 'file')} to go)`}</Button>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
