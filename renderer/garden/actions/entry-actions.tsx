import { type ReactNode, useState } from 'react';
import type { EntryDetail, PlacedEntry } from '#shared/contract/garden';
import { useHeldAnswers } from '../../client/query';
import { EntryEditor } from '../../editor/entry-editor';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useShortcuts } from '../../ui/shortcuts';
import { act } from '../../ui/toast';
import { letFall } from '../falling';
import { DatesDialog } from './dates-dialog';
import { SupersedeDialog } from './supersede-dialog';
import './actions.css';

interface Props {
  readonly entry: EntryDetail;
  /** The entry that it repeats or contradicts. */
  readonly other?: PlacedEntry & { readonly updatedAt: string };
  /** Given the entry's id after the action, or null if it was pruned. */
  readonly onDone: (id: string | null) => void;
  readonly size?: 'small';
  readonly children?: ReactNode;
}

/** All that can be done to one entry, each with its key. */
export function EntryActions({ entry, other, onDone, size, children }: Props) {
  const [dialog, setDialog] = useState<'supersede' | 'merge' | 'edit' | 'dates' | null>(null);
  const [busy, setBusy] = useState(false);
  useHeldAnswers(dialog !== null);
  const { id } = entry;
  const close = () => setDialog(null);

  /** A key that is held down must not act twice. */
  async function actOnce(action: () => Promise<unknown>, next: string | null) {
    if (busy) return;
    setBusy(true);
    const done = await action();
    setBusy(false);
    if (done) onDone(next);
  }

  async function edit(text: string) {
    if (text === entry.text) return close();
    const done = await act('curate.edit', { id, text });
    if (!done) return;
    close();
    onDone(done.id);
  }

  const prune = () => letFall([id], () => act('curate.prune', { ids: [id] }));
  const actions = [
    { label: 'Supersede', keys: 's', run: () => setDialog('supersede') },
    { label: 'Prune', keys: 'x', run: () => actOnce(prune, null) },
    { label: 'Still true', keys: 'c', run: () => actOnce(() => act('curate.confirm', { ids: [id] }), id) },
    { label: 'Edit', keys: 'e', run: () => setDialog('edit') },
    {
      label: entry.pinned ? 'Unpin' : 'Pin',
      keys: 'p',
      run: () => actOnce(() => act(entry.pinned ? 'curate.unpin' : 'curate.pin', { ids: [id] }), id),
    },
    { label: 'Dates', keys: 'd', run: () => setDialog('dates') },
    ...(other
      ? [
          { label: 'Merge', keys: 'm', run: () => setDialog('merge') },
          {
            label: 'Keep both',
            keys: 'k',
            run: () => actOnce(() => act('curate.keepBoth', { ids: [id, other.id] }), id),
          },
        ]
      : []),
  ];
  useShortcuts('Entry', actions);
  const newer = other && other.updatedAt >= entry.updatedAt ? other : undefined;
  const advised = newer ? 's' : entry.flags.some(({ kind }) => kind === 'expired') ? 'x' : undefined;

  return (
    <div className="entry-actions row wrap" role="group" aria-label="Actions">
      {actions.map(({ label, keys, run }) => (
        <Button key={keys} size={size} keys={keys} variant={keys === advised ? 'primary' : undefined} onClick={run}>
          {label}
        </Button>
      ))}
      {children}
      {dialog === 'supersede' && <SupersedeDialog entries={[entry]} by={newer?.id} onDone={onDone} onClose={close} />}
      {dialog === 'merge' && other && <SupersedeDialog entries={[entry, other]} onDone={onDone} onClose={close} />}
      {dialog === 'dates' && <DatesDialog entry={entry} onDone={() => onDone(id)} onClose={close} />}
      {dialog === 'edit' && (
        <Dialog title="Edit an entry" description={entry.file} onClose={close}>
          <EntryEditor text={entry.text} label="Entry" onSave={edit} onCancel={close} />
        </Dialog>
      )}
    </div>
  );
}
