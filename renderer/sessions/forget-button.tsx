import { useState } from 'react';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { plural } from '../ui/format';
import { act, toast } from '../ui/toast';

/** It asks first, because an undo would need the very copy that is to go. */
export function ForgetButton({ sessions }: { readonly sessions: number }) {
  const [isAsking, setAsking] = useState(false);
  async function forget() {
    setAsking(false);
    if (await act('sessions.forget', {})) toast('Sessions are off, and all that was kept of them is deleted.');
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>Forget them…</Button>
      {isAsking && (
        <Dialog
          title={`Forget ${plural(sessions, 'session')}?`}
          onClose={() => setAsking(false)}
          onSubmit={forget}
          submit={{ label: 'Forget' }}
        >
          <p>
            This turns sessions off and deletes all that Coppice kept of them on this machine. The agents’ own
            transcripts and your memory are untouched. A session that its agent has since cleaned up cannot be read
            again.
          </p>
        </Dialog>
      )}
    </>
  );
}
