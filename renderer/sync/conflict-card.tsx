import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Conflict, Take } from '#shared/contract/sync';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { useTask } from '../client/task';
import { RevealedText } from '../diff/revealed-text';
import { WordDiff } from '../diff/word-diff';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { FailureNotice } from '../ui/notice';
import { ScrollArea } from '../ui/scroll-area';
import { OwnWording } from './own-wording';

function Version({ conflict: { kind, base }, text }: { readonly conflict: Conflict; readonly text: string | null }) {
  if (text === null) return <em className="muted">{kind === 'verdict' ? 'Left out' : 'Removed'}</em>;
  const view = kind === 'entry' || kind === 'verdict' ? 'prose' : 'source';
  if (kind === 'file' || base === null) return <RevealedText text={maskSecretShapes(text)} view={view} />;
  return <WordDiff before={maskSecretShapes(base)} after={maskSecretShapes(text)} view={view} />;
}

function Side({
  title,
  action,
  children,
}: {
  readonly title: string;
  readonly action?: ReactNode;
  readonly children: ReactNode;
}) {
  return (
    <div className="conflict-side">
      <h4 className="eyebrow truncate">{title}</h4>
      <ScrollArea className="prose">{children}</ScrollArea>
      {action}
    </div>
  );
}

interface ConflictCardProps {
  readonly conflict: Conflict;
  readonly onSettled: (remaining: number) => void;
}

export function ConflictCard({ conflict, onSettled }: ConflictCardProps) {
  const { id, file, why, base, mine, theirs, machines, takes } = conflict;
  const [writing, setWriting] = useState(false);
  const task = useTask();

  async function resolve(take: Take, text?: string) {
    const result = await task.run('sync.resolve', { id, take, text });
    if (result) onSettled(result.remaining);
    return result !== undefined;
  }

  const keep = (take: Take) =>
    takes.includes(take) && (
      <VerdictButton busy={task.running} onClick={() => resolve(take)}>
        Keep {take}
      </VerdictButton>
    );

  return (
    <article className="conflict card" data-kind={conflict.kind} aria-label={`Conflict in ${file}`}>
      <header className="row wrap">
        <div className="grow">
          <h3>{file}</h3>
          <p className="small muted">{why}</p>
        </div>
        {keep('both')}
        {takes.includes('own') && (
          <Button icon={Pencil} aria-expanded={writing} onClick={() => setWriting(!writing)}>
            Write my own
          </Button>
        )}
      </header>
      <div className="conflict-sides">
        <Side title="Before">
          {base === null ? <em className="muted">Nothing</em> : <RevealedText text={maskSecretShapes(base)} />}
        </Side>
        <Side title={`Mine · ${machines.mine}`} action={keep('mine')}>
          <Version conflict={conflict} text={mine} />
        </Side>
        <Side title={`Theirs · ${machines.theirs}`} action={keep('theirs')}>
          <Version conflict={conflict} text={theirs} />
        </Side>
      </div>
      {(writing || task.error) && (
        <footer className="stack">
          {writing && (
            <OwnWording
              conflict={conflict}
              onSave={(text) => resolve('own', text)}
              onCancel={() => setWriting(false)}
            />
          )}
          <FailureNotice failure={task.error} />
        </footer>
      )}
    </article>
  );
}
