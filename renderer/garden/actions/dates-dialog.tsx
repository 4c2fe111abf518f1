import { useState } from 'react';
import type { EntryDetail } from '#shared/contract/garden';
import { useTask } from '../../client/task';
import { Chip } from '../../ui/chip';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { FailureNotice } from '../../ui/notice';
import { toastDone } from '../../ui/toast';
import { addDays, useToday } from '../days';

const LATER = { 'In a month': 30, 'In three months': 91, 'In a year': 365 };

interface Props {
  readonly entry: EntryDetail;
  readonly onDone: () => void;
  readonly onClose: () => void;
}

export function DatesDialog({ entry, onDone, onClose }: Props) {
  const [reviewBy, setReviewBy] = useState(entry.reviewBy ?? '');
  const [expires, setExpires] = useState(entry.expires ?? '');
  const today = useToday();
  const task = useTask();

  async function save() {
    if (reviewBy === (entry.reviewBy ?? '') && expires === (entry.expires ?? '')) return onClose();
    const done =
      !task.running &&
      (await task.run('curate.schedule', { id: entry.id, reviewBy: reviewBy || null, expires: expires || null }));
    if (!done) return;
    toastDone(done);
    onClose();
    onDone();
  }

  return (
    <Dialog
      title="Set dates"
      description="A date only flags the entry when it passes. Nothing is deleted, and the file stays as it is."
      onClose={onClose}
      onSubmit={save}
      submit={{ label: 'Save', busy: task.running }}
    >
      <TextField
        type="date"
        max="9999-12-31"
        label="Review by"
        hint="Ask me again on this day."
        value={reviewBy}
        onChange={setReviewBy}
      />
      <div className="row wrap">
        {Object.entries(LATER).map(([label, days]) => (
          <Chip key={label} onClick={() => setReviewBy(addDays(today, days))}>
            {label}
          </Chip>
        ))}
      </div>
      <TextField
        type="date"
        max="9999-12-31"
        label="Expires"
        hint="It stops being true after this day."
        value={expires}
        onChange={setExpires}
      />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
