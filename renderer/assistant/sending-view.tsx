import { describeSending, privateKinds } from '#shared/assistant/wording';
import type { AssistantJob, Sending } from '#shared/contract/assistant';
import { RevealedText } from '../diff/revealed-text';
import { Checkbox } from '../ui/fields';
import { formatNumber } from '../ui/format';
import { ScrollArea } from '../ui/scroll-area';

const MOST_NAMED = 12;

interface SendingViewProps {
  readonly job: AssistantJob;
  readonly sending: Sending;
  readonly include: readonly string[];
  readonly onInclude: (include: string[]) => void;
}

/** What a job would send and to whom, word for word, and what it leaves out. */
export function SendingView({ job, sending, include, onInclude }: SendingViewProps) {
  const { prompts, sources, privateParts } = sending;
  const more = sources.length > MOST_NAMED ? ` and ${formatNumber(sources.length - MOST_NAMED)} more` : '';
  return (
    <>
      <p>{prompts.length > 0 ? describeSending(job, sending) : 'There is nothing to send.'}</p>
      {prompts.length > 0 && <p className="small muted">{sources.slice(0, MOST_NAMED).join(', ') + more}</p>}
      {privateParts.length > 0 && <h3 className="eyebrow">Private, and sent only if you tick it</h3>}
      {privateParts.map(({ name, why }) => (
        <Checkbox
          key={name}
          label={`${name}, ${privateKinds[why]}`}
          checked={include.includes(name)}
          onChange={(checked) => onInclude(checked ? [...include, name] : include.filter((other) => other !== name))}
        />
      ))}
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
