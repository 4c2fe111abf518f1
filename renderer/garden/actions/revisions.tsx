import { useState } from 'react';
import type { EntryDetail, PlacedEntry } from '#shared/contract/garden';
import { useHeldAnswers } from '../../client/query';
import { EntryEditor } from '../../editor/entry-editor';
import { MoveDialog } from '../../scopes/move-dialog';
import { Dialog } from '../../ui/dialog';
import { useShortcuts } from '../../ui/shortcuts';
import { act } from '../../ui/toast';
import { useOneAtATime, VerdictButton } from '../../ui/verdict-guard';
import { DatesDialog } from './dates-dialog';
import { SupersedeDialog } from './supersede-dialog';
import './actions.css';

interface Props {
  readonly entry: EntryDetail;
  /** The entry that it repeats, contradicts or was overtaken by. */
  readonly other?: PlacedEntry;
  /** The key of the button to stress. */
  readonly advised?: string;
  readonly size?: 'small';
  /** Given the id of the entry, or of its successor, after the action. */
  readonly onDone: (id: string) => void;
}

/** What can be done to one entry short of a verdict, each with its key. */
export function Revisions({ entry, other, advised, size, onDone }: Props) {
  const [dialog, setDialog] = useState<'supersede' | 'merge' | 'edit' | 'move' | 'dates' | null>(null);
  const alone = useOneAtATime();
  useHeldAnswers(dialog !== null);
  const { id } = entry;
  const close = () => setDialog(null);

  async function edit(text: string) {
    if (text === entry.text) return close();
    const done = await act('curate.edit', { id, text });
    if (!done) return;
    close();
    onDone(done.id);
  }

  const pin = async () => (await act(entry.pinned ? 'curate.unpin' : 'curate.pin', { ids: [id] })) && onDone(id);
  const actions = [
    { label: 'Supersede', keys: 's', run: () => setDialog('supersede') },
    ...(other ? [{ label: 'Merge', keys: 'm', run: () => setDialog('merge') }] : []),
    { label: 'Edit', keys: 'e', run: () => setDialog('edit') },
    { label: 'Move', keys: 'o', run: () => setDialog('move') },
    { label: entry.pinned ? 'Unpin' : 'Pin', keys: 'p', run: () => alone(pin) },
    { label: 'Dates', keys: 'd', run: () => setDialog('dates') },
  ];
  useShortcuts('Entry', actions);

  return (
    <>
      {actions.map(({ label, keys, run }) => (
        <VerdictButton
          key={keys}
          size={size}
          keys={keys}
          variant={keys === advised ? 'primary' : undefined}
          onClick={run}
        >
          {label}
        </VerdictButton>
      ))}
      {dialog === 'supersede' && <SupersedeDialog entries={[entry]} by={other?.id} onDone={onDone} onClose={close} />}
      {dialog === 'merge' && other && <SupersedeDialog entries={[entry, other]} onDone={onDone} onClose={close} />}
      {dialog === 'move' && <MoveDialog ids={[id]} onDone={({ ids }) => onDone(ids[0]!)} onClose={close} />}
      {dialog === 'dates' && <DatesDialog entry={entry} onDone={() => onDone(id)} onClose={close} />}
      {dialog === 'edit' && (
        <Dialog title="Edit an entry" description={entry.file} onClose={close}>
          <EntryEditor text={entry.text} label="Entry" onSave={edit} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}
