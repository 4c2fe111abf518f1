import './welcome.css';
import { ArrowLeft, CloudDownload, FlaskConical, FolderOpen, type LucideIcon, Sprout } from 'lucide-react';
import { useState } from 'react';
import type { ClosedMemory } from '#shared/contract/memory';
import icon from '../ui/icon.svg';
import { useShownMemory } from '../client/shown-memory';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { FolderDialog, type Purpose } from './folder-dialog';

interface ChoiceProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: string;
  readonly onClick: () => void;
}

function Choice({ icon: Icon, title, children, onClick }: ChoiceProps) {
  return (
    <button type="button" className="card welcome-choice" onClick={onClick}>
      <Icon />
      <strong>{title}</strong> <span className="muted">{children}</span>
    </button>
  );
}

/** No folder at the usual place is simply a first start. Anything else is said. */
function isFirstStart({ state, label }: ClosedMemory): boolean {
  return state === 'missing' && /^~[\\/]\.agents$/.test(label);
}

/** First start, and the way to another memory or out of one that cannot be opened. */
export function Screen() {
  const query = useQuery('memory.state', {});
  const [dialog, setDialog] = useState<{ purpose: Purpose; folder: string }>();
  const memory = query.data;
  const shown = useShownMemory();
  if (!memory) return null;
  const isLost = memory.state !== 'open' && (shown !== null || !isFirstStart(memory));
  const closedTitle =
    isLost && memory.state !== 'not-a-repository' ? 'Your memory cannot be opened' : 'Welcome to Coppice';
  const ask = (purpose: Purpose, folder: string) => () => setDialog({ purpose, folder });
  return (
    <div className="welcome">
      <header>
        <img src={icon} alt="" width={72} height={72} />
        <h1>{memory.state === 'open' ? 'Open another memory' : closedTitle}</h1>
        <p className="prose muted">
          Your agents share a memory: a git repository of Markdown. Here you approve what they learn, and cut back what
          has gone stale.
        </p>
      </header>
      {isLost && (
        <Notice
          tone={memory.state === 'broken' ? 'danger' : 'warning'}
          title={memory.failure.message}
          actions={
            memory.state === 'not-a-repository' ? (
              <Button variant="primary" onClick={ask('adopt', memory.label)}>
                Run git init…
              </Button>
            ) : (
              <Button busy={query.loading} onClick={query.reload}>
                Look again
              </Button>
            )
          }
        >
          {memory.state !== 'not-a-repository' && memory.failure.hint}
        </Notice>
      )}
      <div className="welcome-choices">
        <Choice icon={FolderOpen} title="Open a folder" onClick={ask('open', '')}>
          Any folder of Markdown opens as it is, with nothing added.
        </Choice>
        <Choice
          icon={Sprout}
          title="Create a new memory"
          onClick={ask('create', memory.state === 'missing' ? memory.label : '')}
        >
          Start with a few short files, and let your agents fill them.
        </Choice>
        <Choice icon={CloudDownload} title="Set up from a remote" onClick={() => navigate('wizard', { from: 'clone' })}>
          Clone your memory and connect this machine’s agents.
        </Choice>
        <Choice icon={FlaskConical} title="Try the demo" onClick={ask('demo', '~/coppice-demo')}>
          Two invented years of notes, safe to experiment on.
        </Choice>
      </div>
      {memory.state === 'open' ? (
        <Button variant="ghost" icon={ArrowLeft} onClick={() => navigate('garden')}>
          Back to {memory.label}
        </Button>
      ) : (
        <p className="small muted">No account and no server. Nothing is sent anywhere but your own git remote.</p>
      )}
      {dialog && <FolderDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
