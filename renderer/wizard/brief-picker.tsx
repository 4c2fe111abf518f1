import type { AgentName } from '#shared/contract/agent-names';
import type { BriefFile, BriefPreview, BriefTicks } from '#shared/contract/agents';
import { useQuery } from '../client/query';
import { Badge } from '../ui/badge';
import { Checkbox } from '../ui/fields';
import { formatNumber, nameAgent, plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { ScrollArea } from '../ui/scroll-area';
import { Loaded } from '../ui/states';

interface BriefPickerProps {
  readonly folder: string;
  readonly agents: readonly AgentName[];
  readonly ticks: BriefTicks;
  readonly onTick: (file: string, isTicked: boolean) => void;
}

function describeSize({ tokens }: BriefPreview): string {
  const sizes = tokens.map((brief) => brief.tokens);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return `About ${least === most ? '' : `${formatNumber(least)} to `}${plural(most, 'token')} in every session`;
}

function Files({
  preview,
  ticks,
  onTick,
}: Pick<BriefPickerProps, 'ticks' | 'onTick'> & { readonly preview: BriefPreview }) {
  const { files, unlisted, tokens } = preview;
  const isTicked = ({ file, agents, fixed }: BriefFile) => (fixed ? undefined : ticks[file]) ?? agents.length > 0;
  if (files.length === 0) return <p className="muted">The memory has nothing to load yet.</p>;
  return (
    <>
      <ScrollArea className="wizard-files">
        <ul className="plain-list">
          {files.map((one) => (
            <li key={one.file} className="row">
              <Checkbox
                label={one.file}
                hint={one.why}
                checked={isTicked(one)}
                disabled={one.fixed}
                onChange={(checked) => onTick(one.file, checked)}
              />
              {one.agents.length > 0 && one.agents.length < tokens.length && (
                <Badge tone="neutral">{one.agents.map(nameAgent).join(', ')} only</Badge>
              )}
              <span className="small muted">{plural(one.tokens, 'token')}</span>
            </li>
          ))}
        </ul>
      </ScrollArea>
      {files.some(isTicked) ? (
        <p className="small" role="status">
          <strong>{describeSize(preview)}.</strong>{' '}
          <span className="muted">
            Agents can search and read the files that are not ticked.
            {unlisted > 0 && ` ${plural(unlisted, 'more file')} can be added in the garden.`}
          </span>
        </p>
      ) : (
        <Notice tone="warning" title="Agents would load nothing of this memory.">
          Tick the files that they should know in every session.
        </Notice>
      )}
    </>
  );
}

/** The files that agents will load, with their cost, to tick and untick. */
export function BriefPicker({ folder, agents, ticks, onTick }: BriefPickerProps) {
  const query = useQuery('agents.previewBrief', { folder, agents: [...agents], ticks }, { keepPrevious: true });
  return (
    <section className="stack wizard-brief" aria-label="What agents load">
      <h3 className="eyebrow">What agents load</h3>
      <Loaded query={query} label="Reading the memory">
        {(preview) => <Files preview={preview} ticks={ticks} onTick={onTick} />}
      </Loaded>
    </section>
  );
}
