import { useState } from 'react';
import type { Conflict } from '#shared/contract/sync';
import { EntryEditor } from '../editor/entry-editor';
import { Button } from '../ui/button';
import { TextArea } from '../ui/fields';

interface OwnWordingProps {
  readonly conflict: Conflict;
  readonly onSave: (text: string) => Promise<void>;
  readonly onCancel: () => void;
}

/** A whole file may be a script, which a Markdown editor would garble. */
export function OwnWording({ conflict: { kind, mine, theirs }, onSave, onCancel }: OwnWordingProps) {
  const [text, setText] = useState(mine ?? theirs ?? '');
  if (kind === 'entry')
    return (
      <EntryEditor text={text} label="Your own wording" saveLabel="Keep this" onSave={onSave} onCancel={onCancel} />
    );
  return (
    <>
      <TextArea
        className="conflict-source"
        label="The whole file"
        rows={14}
        spellCheck={false}
        autoFocus
        value={text}
        onChange={setText}
      />
      <div className="row">
        <span className="grow" />
        <Button onClick={onCancel}>Cancel</Button>
        <Button variant="primary" onClick={() => onSave(text)}>
          Keep this
        </Button>
      </div>
    </>
  );
}
