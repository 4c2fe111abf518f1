import { useState } from 'react';
import { groupBy } from '#shared/collections';
import type { FlaggedEntry, Grouping, PruneCandidate } from '#shared/contract/prune';
import { hrefOf } from '../client/router';
import { ADVISED_KEYS, Verdicts } from '../garden/actions/verdicts';
import { FLAG_NAMES } from '../garden/wording';
import { formatNumber, plural } from '../ui/format';
import { InlineMarkdown, Markdown } from '../ui/markdown';
import { Notice } from '../ui/notice';
import { CardFrame } from './card-frame';
import { cellsOf, nameFiles, nameKinds, titleOf } from './wording';

interface PassageProps {
  readonly entries: readonly FlaggedEntry[];
  readonly spared: ReadonlySet<string>;
  readonly onToggle: (id: string) => void;
  /** A reason that the card gives already, and so is not repeated. */
  readonly given: string | undefined;
}

/** The entries of one section, or of one table in it. */
function Passage({ entries, spared, onToggle, given }: PassageProps) {
  const { id: firstId, file, headings, tableHead } = entries[0]!;
  const heading = headings.at(-1);
  const head = tableHead ? cellsOf(tableHead.split('\n').at(-2) ?? '') : [];
  return (
    <section className="card prune-passage">
      <a className="small muted prune-place" href={hrefOf('garden', { entry: firstId })}>
        {file}
        {heading && ' › '}
        <InlineMarkdown text={heading ?? ''} quote={entries[0]!.flag.quote} />
      </a>
      <table>
        {tableHead && (
          <thead className="small muted">
            <tr>
              <td />
              {head.map((cell, column) => (
                <th key={column}>
                  <InlineMarkdown text={cell} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {entries.map(({ id, text, flag }, index) => {
            const cells = tableHead ? cellsOf(text) : [text];
            const isNews = ![given, entries[index - 1]?.flag.message].includes(flag.message) && !(tableHead && given);
            return (
              <tr key={id} data-spared={spared.has(id) || undefined}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={text.slice(0, 80)}
                    checked={!spared.has(id)}
                    onChange={() => onToggle(id)}
                  />
                </td>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <Markdown text={cell} quote={flag.quote} />
                    {isNews && column === cells.length - 1 && (
                      <p className="small muted">{`${FLAG_NAMES[flag.kind]} · ${flag.message}`}</p>
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

interface Props {
  readonly candidate: PruneCandidate;
  readonly by: Grouping;
  readonly position: string;
  readonly onDone: () => unknown;
}

/** Many entries under one verdict. Any of them can be unticked, and then stays flagged. */
export function GroupCard({ candidate, by, position, onDone }: Props) {
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set());
  const { entries, kinds } = candidate;
  const ids = candidate.ids.filter((id) => !spared.has(id));
  const toggle = (id: string) =>
    setSpared(new Set(spared.has(id) ? [...spared].filter((each) => each !== id) : [...spared, id]));
  const passages = groupBy(entries, ({ file, headings, tableHead }) => JSON.stringify([file, headings, tableHead]));
  const given = by === 'item' ? entries[0]!.flag.message : undefined;
  const count = `${spared.size > 0 ? `${formatNumber(ids.length)} of ` : ''}${plural(candidate.ids.length, 'entry')}`;
  const unlisted = candidate.ids.length - entries.length;

  return (
    <CardFrame
      title={<InlineMarkdown text={titleOf(candidate, by)} />}
      facts={[position, by === 'kind' ? nameFiles(candidate) : nameKinds(candidate), count].join(' · ')}
      ids={ids}
      verdicts={
        <Verdicts
          ids={ids}
          kind={kinds[0]}
          advised={kinds.length > 1 ? ADVISED_KEYS.finished : ADVISED_KEYS[kinds[0]!]}
          why={nameKinds(candidate)}
          tidy
          onDone={onDone}
        />
      }
    >
      {given && (
        <div role="status">
          <Notice>{given}</Notice>
        </div>
      )}
      {kinds.includes('duplicate') && (
        <Notice tone="neutral">
          Of duplicates only the spare copy is listed. The one that more sessions read stays.
        </Notice>
      )}
      {unlisted > 0 && <Notice>{`The verdict also covers ${plural(unlisted, 'more entry')} than are shown.`}</Notice>}
      {[...passages].map(([key, own]) => (
        <Passage key={key} entries={own} spared={spared} onToggle={toggle} given={given} />
      ))}
    </CardFrame>
  );
}
