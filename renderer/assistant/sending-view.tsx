import { describeSending, privateKinds } from '#shared/assistant/wording';
import { capitalise } from '#shared/capitalise';
import type { AssistantJob, Sending } from '#shared/contract/assistant';
import { RevealedText } from '../diff/revealed-text';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/fields';
import { formatNumber } from '../ui/format';
import { Notice } from '../ui/notice';
import { ScrollArea } from '../ui/scroll-area';

const MOST_NAMED = 12;

interface SendingViewProps {
  readonly job: AssistantJob;
  readonly sending: Sending;
  readonly include: readonly string[];
  readonly onInclude: (include: string[]) => void;
}

function PrivateParts({ sending: { privateParts }, include, onInclude }: Omit<SendingViewProps, 'job'>) {
  const names = privateParts.map(({ name }) => name);
  const hasAll = names.every((name) => include.includes(name));
  return (
    <>
      <div className="row">
        <h3 className="eyebrow grow">Private, and sent only if you tick it</h3>
        {names.length > 1 && (
          <Button size="small" onClick={() => onInclude(hasAll ? [] : names)}>
            {hasAll ? 'Tick none' : 'Tick all'}
          </Button>
        )}
      </div>
      <div className="assistant-private">
        {privateParts.map(({ name, why }) => (
          <Checkbox
            key={name}
            label={name}
            hint={capitalise(privateKinds[why])}
            checked={include.includes(name)}
            onChange={(checked) => onInclude(checked ? [...include, name] : include.filter((other) => other !== name))}
          />
        ))}
      </div>
    </>
  );
}

/** What a job would send and to whom, word for word, and what it leaves out. */
export function SendingView({ job, sending, include, onInclude }: SendingViewProps) {
  const { prompts, sources, privateParts } = sending;
  const isAllPrivate = privateParts.some(({ included }) => !included);
  const more = sources.length > MOST_NAMED ? ` and ${formatNumber(sources.length - MOST_NAMED)} more` : '';
  return (
    <>
      {prompts.length > 0 ? (
        <Notice tone="neutral" title={describeSending(job, sending)}>
          <span className="small muted">{sources.slice(0, MOST_NAMED).join(', ') + more}</span>
        </Notice>
      ) : (
        <Notice tone="neutral" title={isAllPrivate ? 'Tick what may be sent.' : 'There is nothing to send.'}>
          {isAllPrivate && 'All that this would read is private. A project counts as local until you let it sync.'}
        </Notice>
      )}
      {privateParts.length > 0 && <PrivateParts sending={sending} include={include} onInclude={onInclude} />}
      {prompts.map(({ text }, index) => (
        <details key={index} className="assistant-fold">
          <summary>{prompts.length > 1 ? `Read prompt ${index + 1}` : 'Read the prompt'}</summary>
          <ScrollArea className="assistant-prompt">
            <RevealedText view="source" text={text} />
          </ScrollArea>
        </details>
      ))}
    </>
  );
}
