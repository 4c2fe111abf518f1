import type { Summary } from '#shared/contract/summary';
import { FLAG_NAMES } from '#shared/hosts/flag-names';
import { describeLoaded, describeRepeated, describeStale } from '#shared/hosts/summary-wording';
import { useQuery } from '../client/query';
import { hrefOf, navigate } from '../client/router';
import { useTask } from '../client/task';
import { SessionsPromise } from '../sessions/consent-card';
import { Button } from '../ui/button';
import { plural } from '../ui/format';
import { InlineMarkdown } from '../ui/markdown';
import { Progress } from '../ui/meter';
import { FailureNotice } from '../ui/notice';
import { ScreenBody, ScreenHeader } from '../ui/screen';
import { Loaded } from '../ui/states';
import { Part } from './part';
import './summary.css';

function LoadedPart({ loaded }: Pick<Summary, 'loaded'>) {
  const isSetUp = loaded.agents.length > 0 && loaded.files.length > 0;
  return (
    <Part
      title="What agents load"
      headline={plural(loaded.tokens, 'token')}
      sentence={describeLoaded(loaded)}
      rows={loaded.files.map(({ file, tokens }) => ({
        key: file,
        href: hrefOf('garden', { file }),
        label: file,
        figure: plural(tokens, 'token'),
      }))}
      action={
        <Button onClick={() => navigate(isSetUp ? 'agents' : 'wizard')}>
          {isSetUp ? 'See what each agent loads' : 'Set up this machine'}
        </Button>
      }
    />
  );
}

function StalePart({ summary }: { readonly summary: Summary }) {
  const { entries, tokens, kinds, elsewhere } = summary.stale;
  return (
    <Part
      title="What is stale"
      headline={entries > 0 ? `${plural(tokens, 'token')} to save` : 'No tokens to save'}
      sentence={describeStale(summary)}
      rows={kinds.map((own) => ({
        key: own.kind,
        href: hrefOf('prune', own.kind === 'contradiction' ? {} : { by: 'kind', kind: own.kind }),
        label: FLAG_NAMES[own.kind],
        figure: `${plural(own.entries, 'entry')} · ${plural(own.tokens, 'token')}`,
      }))}
      action={
        entries + elsewhere > 0 && (
          <Button variant={entries > 0 ? 'primary' : undefined} onClick={() => navigate('prune')}>
            Go through them
          </Button>
        )
      }
    />
  );
}

function RepeatedPart({ repeated, isLoading }: Pick<Summary, 'repeated'> & { readonly isLoading: boolean }) {
  const { sessionsOn, lessons } = repeated;
  const task = useTask();
  const toLessons = lessons.length > 0 && (
    <Button variant="primary" onClick={() => navigate('review', { tab: 'lessons' })}>
      Read the lessons
    </Button>
  );
  const turnOn = (
    <Button variant="primary" busy={task.running || isLoading} onClick={() => task.run('sessions.on', {})}>
      Turn sessions on
    </Button>
  );
  return (
    <Part
      title="What you keep repeating"
      headline={sessionsOn ? (lessons.length > 0 ? plural(lessons.length, 'lesson') : 'No lessons') : 'Not read yet'}
      sentence={describeRepeated(repeated)}
      rows={lessons.map(({ id, text, sessions }) => ({
        key: id,
        href: hrefOf('review', { tab: 'lessons', lesson: id }),
        label: <InlineMarkdown text={text} />,
        figure: plural(sessions, 'session'),
      }))}
      action={sessionsOn ? toLessons : turnOn}
    >
      {!sessionsOn && <SessionsPromise />}
      {task.running && <Progress label="Reading sessions" progress={task.progress} onCancel={task.cancel} />}
      <FailureNotice failure={task.error} />
    </Part>
  );
}

export function Screen() {
  const query = useQuery('summary.read', {});
  return (
    <div className="screen">
      <ScreenHeader title="Summary" />
      <ScreenBody className="stack">
        <Loaded query={query} label="Looking over the memory">
          {(summary) => (
            <>
              <LoadedPart loaded={summary.loaded} />
              <StalePart summary={summary} />
              <RepeatedPart repeated={summary.repeated} isLoading={query.loading} />
            </>
          )}
        </Loaded>
      </ScreenBody>
    </div>
  );
}
