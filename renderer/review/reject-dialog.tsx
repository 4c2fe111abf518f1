import { useState } from 'react';
import { useKeptText } from '../editor/use-draft';
import { Dialog } from '../ui/dialog';
import { Checkbox, TextField } from '../ui/fields';
import { plural } from '../ui/format';

interface RejectDialogProps {
  readonly title: string;
  readonly ids: readonly string[];
  readonly repeats?: readonly string[];
  /** Says whether the verdict was recorded. */
  readonly onReject: (input: { ids: string[]; why?: string }) => Promise<boolean>;
  readonly onClose: () => void;
}

export function RejectDialog({ title, ids, repeats = [], onReject, onClose }: RejectDialogProps) {
  const { value: why, onChange: setWhy, drop } = useKeptText(`reason to reject ${ids.join()}`);
  const [withRepeats, setWithRepeats] = useState(true);
  const submit = async () => {
    onClose();
    if (await onReject({ ids: [...ids, ...(withRepeats ? repeats : [])], why: why.trim() || undefined })) void drop();
  };
  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit} submit={{ label: 'Reject', keys: 'enter' }}>
      <TextField
        label="Reason"
        hint="Optional. An agent that proposes this again is told why."
        value={why}
        onChange={setWhy}
      />
      {repeats.length > 0 && (
        <Checkbox
          label={`Also reject ${plural(repeats.length, 'repeat')}`}
          checked={withRepeats}
          onChange={setWithRepeats}
        />
      )}
    </Dialog>
  );
}
