import { agentTitles } from '#shared/contract/agent-names';
import type { SessionsState } from '#shared/contract/sessions';
import { useQuery } from '../client/query';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { Progress } from '../ui/meter';
import { FailureNotice } from '../ui/notice';
import { Section } from '../ui/screen';
import { ForgetButton } from './forget-button';
import './sessions.css';

const names = new Intl.ListFormat('en-GB');

function describe({ on, sessions, sources }: SessionsState): string {
  const clients = names.format(sources.map(({ agent }) => agentTitles[agent]));
  if (on) return `On. ${plural(sessions, 'session')} kept${clients && `, and new ones are read from ${clients}`}.`;
  if (sessions > 0) return `Off. Nothing new is read, and Coppice still keeps ${plural(sessions, 'session')}.`;
  return clients
    ? `Off. This machine has transcripts of ${clients}. None has been opened.`
    : 'Off. No agent has left a transcript on this machine yet.';
}

/** What the person should know before they let transcripts be read. */
export function SessionsPromise() {
  return (
    <p className="small muted">
      What it keeps stays on this machine and never enters git. Secrets are masked and ignored projects are skipped. An
      agent that searches gets quotes of its own project only.
    </p>
  );
}

/** Asks for leave to read transcripts, and takes it back. With `onlyWhileOff` it goes once they have been read. */
export function ConsentCard({ onlyWhileOff }: { readonly onlyWhileOff?: boolean }) {
  const state = useQuery('sessions.state', {}).data;
  const task = useTask();
  if (!state || (onlyWhileOff && state.on && !task.running && !task.error)) return null;
  const isOn = state.on && !task.running;
  return (
    <div className="sessions-consent">
      <Section
        title="Learn from your sessions"
        description="Coppice can read your agents’ transcripts, to find what you keep telling them and to put each session on the Timeline and in search."
      >
        <SessionsPromise />
        <div className="row wrap">
          <p className="grow" role="status">
            {task.running ? 'Reading…' : describe(state)}
          </p>
          {state.sessions > 0 && !task.running && <ForgetButton sessions={state.sessions} />}
          <Button busy={task.running} onClick={() => task.run(isOn ? 'sessions.off' : 'sessions.on', {})}>
            {isOn ? 'Turn sessions off' : 'Turn sessions on'}
          </Button>
        </div>
        {task.progress && <Progress progress={task.progress} onCancel={task.cancel} />}
        <FailureNotice failure={task.error} />
      </Section>
    </div>
  );
}
