import { type KeyboardEvent, useState } from 'react';
import { Button } from '../ui/button';
import { matchesKeys } from '../ui/key-names';
import { Notice } from '../ui/notice';
import { LazyEditor } from './lazy-editor';
import { useDraft } from './use-draft';

interface EntryEditorProps {
  /** An entry's source without its list marker. */
  readonly text: string;
  readonly label: string;
  readonly syntax?: 'markdown' | 'plain';
  readonly saveLabel?: string;
  readonly onChange?: (text: string) => void;
  readonly onSave: (text: string) => unknown;
  readonly onCancel: () => void;
}

/** Edits one entry or one change. Ctrl or Cmd with Enter saves, and Escape cancels and leaves a draft. */
export function EntryEditor({ text, label, syntax, saveLabel = 'Save', onChange, onSave, onCancel }: EntryEditorProps) {
  const draft = useDraft('entry', text);
  const [initial, setInitial] = useState(text);
  const [edited, setEdited] = useState<string>();
  const [busy, setBusy] = useState(false);
  const current = edited ?? initial;
  const empty = current.trim() === '';
  const left = edited === undefined && initial === text && draft.found?.text !== text ? draft.found?.text : undefined;

  async function save() {
    if (empty || busy) return;
    setBusy(true);
    void draft.drop();
    await onSave(current);
    setBusy(false);
  }

  function handleKeys(event: KeyboardEvent) {
    if (!matchesKeys('mod+enter', event) || event.nativeEvent.isComposing) return;
    // Caught on the way down, before Tiptap makes a line break of it.
    event.preventDefault();
    event.stopPropagation();
    void save();
  }

  return (
    <div className="stack" onKeyDownCapture={handleKeys}>
      {left !== undefined && (
        <Notice
          tone="info"
          title="You left an unsaved draft of this."
          actions={
            <Button
              size="small"
              onClick={() => {
                setInitial(left);
                onChange?.(left);
              }}
            >
              Restore the draft
            </Button>
          }
        />
      )}
      <LazyEditor
        key={initial}
        initial={initial}
        label={label}
        syntax={syntax}
        size="entry"
        onEscape={onCancel}
        onChange={(next) => {
          setEdited(next);
          draft.keep({ base: text, text: next });
          onChange?.(next);
        }}
        actions={
          <span className="row editor-actions">
            <Button size="small" keys="escape" onClick={onCancel}>
              Cancel
            </Button>
            <Button size="small" variant="primary" keys="mod+enter" disabled={empty} busy={busy} onClick={save}>
              {saveLabel}
            </Button>
          </span>
        }
      />
    </div>
  );
}
