import { useMemo, useState } from 'react';
import type { Draft } from '#shared/contract/files';
import type { Collision } from '#shared/diff/collision';
import { mergeText } from '#shared/diff/merge';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { ChangePlace } from '../diff/change-body';
import { LineDiff } from '../diff/line-diff';
import { WordDiff } from '../diff/word-diff';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Segmented } from '../ui/segmented';

type Choice = 'mine' | 'theirs' | 'both';

const CHOICES = [
  { value: 'mine', label: 'Keep mine' },
  { value: 'theirs', label: 'Take the disk’s' },
  { value: 'both', label: 'Keep both' },
] as const;

const keyOf = ({ base, mine, theirs }: Collision) => JSON.stringify([base, mine, theirs]);

interface MergeDialogProps {
  readonly file: string;
  readonly edit: Draft;
  readonly disk: string | null;
  readonly onMerged: (text: string, overruled: string[]) => void;
  readonly onClose: () => void;
}

function Side({
  name,
  collision,
  text,
}: {
  readonly name: string;
  readonly collision: Collision;
  readonly text: string | null;
}) {
  const Diff = collision.kind === 'file' ? LineDiff : WordDiff;
  return (
    <div className="change-version">
      <dt className="eyebrow">{name}</dt>
      <dd className="prose">
        <Diff before={collision.base && maskSecretShapes(collision.base)} after={text && maskSecretShapes(text)} />
      </dd>
    </div>
  );
}

/** Asks about each entry that both the person and the disk changed. The rest merges by itself. */
export function MergeDialog({ file, edit, disk, onMerged, onClose }: MergeDialogProps) {
  const { collisions } = useMemo(() => mergeText(file, edit.base, edit.text, disk), [file, edit, disk]);
  const [choices, setChoices] = useState<Readonly<Record<string, Choice>>>({});
  const choiceOf = (collision: Collision) => choices[keyOf(collision)] ?? (collision.placeIsGone ? 'both' : 'mine');
  function submit() {
    onClose();
    const merge = (choose: (collision: Collision) => Choice) =>
      mergeText(file, edit.base, edit.text, disk, choose).text ?? '';
    onMerged(merge(choiceOf), [merge(() => 'mine'), merge(() => 'theirs')]);
  }
  return (
    <Dialog
      title="The file changed while you were editing"
      description="Everything else merges by itself. What you do not choose goes to the compost."
      size="wide"
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>Go on editing</Button>
          <Button type="submit" variant="primary" keys="mod+enter">
            Merge and save
          </Button>
        </>
      }
    >
      {collisions.map((collision, index) => (
        <div key={index} className="change">
          <div className="change-header row">
            <div className="row grow">
              <ChangePlace file={file} headings={collision.headings} />
            </div>
            <Segmented
              label={`Conflict ${index + 1}`}
              value={choiceOf(collision)}
              options={CHOICES}
              onChange={(choice) => setChoices({ ...choices, [keyOf(collision)]: choice })}
            />
          </div>
          <dl>
            <Side name="Mine" collision={collision} text={collision.mine} />
            <Side name="On disk" collision={collision} text={collision.theirs} />
          </dl>
        </div>
      ))}
    </Dialog>
  );
}
