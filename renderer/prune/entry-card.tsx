import { useState } from 'react';
import type { EntryDetail } from '#shared/contract/garden';
import type { Flag } from '#shared/contract/health';
import type { FlaggedEntry } from '#shared/contract/prune';
import { useQuery } from '../client/query';
import { hrefOf } from '../client/router';
import { Revisions } from '../garden/actions/revisions';
import { ADVISED_KEYS, isPair, Verdicts } from '../garden/actions/verdicts';
import { Provenance } from '../garden/inspector/provenance';
import { FLAG_NAMES } from '../garden/wording';
import { Badge } from '../ui/badge';
import { InlineMarkdown, Markdown } from '../ui/markdown';
import { Notice } from '../ui/notice';
import { RelativeTime } from '../ui/relative-time';
import { useShortcuts } from '../ui/shortcuts';
import { Loaded } from '../ui/states';
import { CardFrame } from './card-frame';

/** A copy this much longer than its twin may hold something of its own, so a merge is advised over a prune. */
const SAYS_MORE = 1.2;

interface SideProps {
  readonly entry: EntryDetail;
  readonly quote?: string;
  readonly tableHead?: string;
  readonly label?: string;
  /** Set where either of two entries can be acted on. */
  readonly choice?: { readonly chosen: boolean; readonly choose: () => void };
}

function Side({ entry, quote, tableHead, label, choice }: SideProps) {
  return (
    <article className="card prune-side" data-chosen={choice?.chosen || undefined} onClick={choice?.choose}>
      <div className="row small muted">
        {choice ? (
          <label className="row">
            <input type="radio" name="prune-side" checked={choice.chosen} onChange={choice.choose} />
            <strong>{label}</strong>
          </label>
        ) : (
          label && <strong>{label}</strong>
        )}
        <span className="grow">
          <RelativeTime at={entry.updatedAt} />
        </span>
        {choice?.chosen && <Badge tone="accent">Actions apply here</Badge>}
      </div>
      <Markdown className="prune-text" text={tableHead ? `${tableHead}\n${entry.text}` : entry.text} quote={quote} />
      <a className="small prune-place" href={hrefOf('garden', { entry: entry.id })}>
        {entry.file}
        {entry.headings.length > 0 && ' › '}
        <InlineMarkdown text={entry.headings.at(-1) ?? ''} quote={quote} />
      </a>
      <Provenance entry={entry} />
    </article>
  );
}

function labelsOf({ kind }: Flag, entry: EntryDetail, other: EntryDetail): readonly [string, string] {
  if (kind === 'duplicate') return ['Spare copy', 'Main copy'];
  return entry.updatedAt < other.updatedAt || kind === 'overtaken' ? ['Older', 'Newer'] : ['First', 'Second'];
}

interface Props {
  readonly flagged: FlaggedEntry;
  readonly position: string;
  readonly onDone: () => unknown;
}

/** One flagged entry, or two side by side with the one that would go on the left. */
export function EntryCard({ flagged: { id, flag, tableHead }, position, onDone }: Props) {
  const query = useQuery('garden.entry', { id });
  const first = query.data;
  const second = useQuery('garden.entry', flag.other ? { id: flag.other } : null).data ?? undefined;
  const [side, setSide] = useState<0 | 1>(0);
  const hasChoice = isPair(flag.kind);
  useShortcuts('Prune', [
    { label: 'Act on the left entry', keys: 'left', enabled: hasChoice, palette: false, run: () => setSide(0) },
    { label: 'Act on the right entry', keys: 'right', enabled: hasChoice, palette: false, run: () => setSide(1) },
  ]);
  // No verdict is taken on what is not on the screen yet.
  const isShown = first && (second || !flag.other);
  const [chosen, other] = !isShown ? [] : side === 0 ? [first, second] : [second, first];
  const ids = chosen ? [chosen.id] : [];
  const saysMore = flag.kind === 'duplicate' && chosen && other && chosen.text.length > other.text.length * SAYS_MORE;
  const advised = saysMore ? 'm' : ADVISED_KEYS[flag.kind];
  const labels = first && second && labelsOf(flag, first, second);
  const choiceOf = (own: 0 | 1) => (hasChoice ? { chosen: side === own, choose: () => setSide(own) } : undefined);

  return (
    <CardFrame
      title={FLAG_NAMES[flag.kind]}
      facts={position}
      ids={ids}
      verdicts={
        <Verdicts
          ids={ids}
          kind={flag.kind}
          partner={hasChoice ? other?.id : undefined}
          advised={advised}
          why={FLAG_NAMES[flag.kind]}
          tidy
          onDone={onDone}
        />
      }
    >
      <div role="status">
        <Notice tone={flag.kind === 'unconfirmed' ? 'neutral' : 'warning'}>{flag.message}</Notice>
      </div>
      <Loaded query={query}>
        {(entry) =>
          entry &&
          chosen && (
            <>
              <div className="prune-sides">
                <Side entry={entry} quote={flag.quote} tableHead={tableHead} label={labels?.[0]} choice={choiceOf(0)} />
                {second && (
                  <Side
                    entry={second}
                    quote={second.flags.find((each) => each.other === id)?.quote}
                    label={labels?.[1]}
                    choice={choiceOf(1)}
                  />
                )}
              </div>
              <div className="entry-actions row wrap" role="group" aria-label="Actions">
                <Revisions
                  entry={chosen}
                  other={other}
                  advised={advised}
                  size="small"
                  onDone={(after) => after !== chosen.id && onDone()}
                />
                {hasChoice && <span className="small muted prune-hint">← and → choose which of the two to act on</span>}
              </div>
            </>
          )
        }
      </Loaded>
    </CardFrame>
  );
}
