import { useState } from 'react';
import { Dialog } from '../ui/dialog';
import { Checkbox, TextField } from '../ui/fields';
import { plural } from '../ui/format';

interface RejectDialogProps {
  readonly title: string;
  readonly ids: readonly string[];
  readonly repeats?: readonly string[];
  readonly onReject: (input: { ids: string[]; why?: string }) => void;
  readonly onClose: () => void;
}

export function RejectDialog({ title, ids, repeats = [], onReject, onClose }: RejectDialogProps) {
  const [why, setWhy] = useState('');
  const [withRepeats, setWithRepeats] = useState(true);
  const submit = () => {
    onClose();
    onReject({ ids: [...ids, ...(withRepeats ? repeats : [])], why: why.trim() || undefined });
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
