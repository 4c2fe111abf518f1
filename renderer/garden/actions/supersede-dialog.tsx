import { useId, useState } from 'react';
import type { PlacedEntry } from '#shared/contract/garden';
import { useQuery } from '../../client/query';
import { useTask } from '../../client/task';
import { useKeptText } from '../../editor/use-draft';
import { Dialog } from '../../ui/dialog';
import { TextArea, TextField } from '../../ui/fields';
import { InlineMarkdown, Markdown } from '../../ui/markdown';
import { FailureNotice } from '../../ui/notice';
import { Segmented } from '../../ui/segmented';
import { toastDone } from '../../ui/toast';
import { placeOf } from '../wording';

const WAYS = [
  { value: 'new', label: 'New text' },
  { value: 'existing', label: 'An existing entry' },
] as const;

interface PickerProps {
  readonly id: string;
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

function SuccessorPicker({ id, value, onChange }: PickerProps) {
  const name = useId();
  const [words, setWords] = useState('');
  const { data, error } = useQuery('garden.successors', { id, words }, { keepPrevious: true });
  return (
    <>
      <TextField type="search" label="Find the successor" value={words} onChange={setWords} />
      <FailureNotice failure={error} />
      <div className="successors" role="radiogroup" aria-label="Successor">
        {data?.map((entry) => (
          <label key={entry.id}>
            <input type="radio" name={name} checked={entry.id === value} onChange={() => onChange(entry.id)} />
            <span className="prose">
              <InlineMarkdown text={entry.text.slice(0, 300)} />
            </span>
            <span className="small muted truncate">{placeOf(entry.file, entry.headings.at(-1))}</span>
          </label>
        ))}
        {data?.length === 0 && (
          <p className="muted">
            {words ? 'No entry has those words.' : 'Type a few words of the entry that replaces it.'}
          </p>
        )}
      </div>
    </>
  );
}

interface Props {
  /** With two, they are merged into one that takes the place that more sessions read. */
  readonly entries: readonly [PlacedEntry] | readonly [PlacedEntry, PlacedEntry];
  /** An entry to offer as the successor. */
  readonly by?: string;
  readonly onDone: (successor: string) => void;
  readonly onClose: () => void;
}

export function SupersedeDialog({ entries, by: offered, onDone, onClose }: Props) {
  const merging = entries.length > 1;
  const [way, setWay] = useState<'new' | 'existing'>(offered ? 'existing' : 'new');
  const ids = entries.map(({ id }) => id);
  const { value: text, onChange: setText, drop: dropText } = useKeptText(`successor of ${ids.join()}`, entries[0].text);
  const [by, setBy] = useState(offered);
  const { value: why, onChange: setWhy, drop: dropWhy } = useKeptText(`reason to supersede ${ids.join()}`);
  const task = useTask();
  const wording = entries.find((entry) => entry.text === text)?.text ?? '';
  const target = useQuery('curate.mergeTarget', merging ? { ids, with: wording } : null, { keepPrevious: true }).data;
  const ready = way === 'new' ? text.trim() !== '' && (merging || text !== entries[0].text) : by !== undefined;

  async function submit() {
    if (!ready || task.running) return;
    const reason = why.trim() || (merging ? 'Merged.' : undefined);
    const done = await task.run('curate.supersede', { ids, why: reason, ...(way === 'new' ? { with: text } : { by }) });
    if (!done) return;
    void Promise.all([dropText(), dropWhy()]);
    toastDone(done);
    onClose();
    onDone(done.id);
  }

  const verb = merging ? 'Merge' : 'Supersede';
  return (
    <Dialog
      title={merging ? 'Merge two entries' : 'Supersede an entry'}
      description="The old text leaves the file. The compost keeps it, with a link to its successor."
      onClose={onClose}
      onSubmit={submit}
      submit={{ label: verb, keys: 'mod+enter', disabled: !ready, busy: task.running }}
    >
      {entries.map((entry) => (
        <Markdown key={entry.id} className="retiring" text={entry.text} />
      ))}
      {!merging && (
        <div className="row">
          <Segmented label="Successor is" value={way} options={WAYS} onChange={setWay} />
        </div>
      )}
      {way === 'new' ? (
        <TextArea
          autoFocus
          label={merging ? 'Merged text' : 'New text'}
          hint={target && `It goes in ${target}.`}
          value={text}
          onChange={setText}
        />
      ) : (
        <SuccessorPicker id={entries[0].id} value={by} onChange={setBy} />
      )}
      <TextField autoFocus={offered !== undefined} label="Reason (optional)" value={why} onChange={setWhy} />
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
