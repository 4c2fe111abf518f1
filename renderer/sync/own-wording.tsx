import type { Conflict } from '#shared/contract/sync';
import { EntryEditor } from '../editor/entry-editor';
import { useKeptText } from '../editor/use-draft';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { TextArea } from '../ui/fields';

interface OwnWordingProps {
  readonly conflict: Conflict;
  /** Says whether the conflict was settled. */
  readonly onSave: (text: string) => Promise<boolean>;
  readonly onCancel: () => void;
}

/** A whole file may be a script, which a Markdown editor would garble. */
export function OwnWording({ conflict: { id, kind, mine, theirs }, onSave, onCancel }: OwnWordingProps) {
  const { value: text, onChange: setText, drop } = useKeptText(`wording of conflict ${id}`, mine ?? theirs ?? '');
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
        <VerdictButton variant="primary" onClick={async () => (await onSave(text)) && drop()}>
          Keep this
        </VerdictButton>
      </div>
    </>
  );
}
