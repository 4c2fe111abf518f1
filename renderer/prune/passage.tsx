import type { Flag } from '#shared/contract/health';
import type { FlaggedEntry } from '#shared/contract/prune';
import { hrefOf } from '../client/router';
import { InlineMarkdown, Markdown } from '../ui/markdown';
import { cellsOf } from './wording';

/** A date or a status is kept on one line. */
const SHORT_CELL = 16;

/** Two flags that differ only in the words that they quote give one reason, and the highlight shows the words. */
const reasonOf = (flag: Flag | undefined) => (flag?.quote ? flag.message.replace(flag.quote, '') : flag?.message);

interface Props {
  readonly entries: readonly FlaggedEntry[];
  readonly spared: ReadonlySet<string>;
  readonly onToggle: (id: string) => void;
  /** The flag whose reason the card gives already. */
  readonly given: Flag | undefined;
}

/** The entries of one section, or of one table in it, each with its tick. */
export function Passage({ entries, spared, onToggle, given }: Props) {
  const { id: firstId, file, headings, tableHead } = entries[0]!;
  const heading = headings.at(-1) ?? '';
  const inHeading = entries.find(({ text, flag }) => !text.includes(flag.quote))?.flag.quote;
  return (
    <section className="card prune-passage">
      <a className="small muted prune-place" href={hrefOf('garden', { entry: firstId })}>
        {file}
        {heading && ' › '}
        <InlineMarkdown text={heading} quote={inHeading} />
      </a>
      <table>
        {tableHead && (
          <thead className="small muted">
            <tr>
              <td />
              {cellsOf(tableHead.split('\n').at(-2) ?? '').map((cell, column) => (
                <th key={column}>
                  <InlineMarkdown text={cell} />
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {entries.map(({ id, text, flag, otherText }, index) => {
            const cells = tableHead ? cellsOf(text) : [text];
            const isSaid = !otherText && reasonOf(entries[index - 1]?.flag ?? given) === reasonOf(flag);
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
                  <td key={column} data-short={(tableHead && cell.trim().length <= SHORT_CELL) || undefined}>
                    <Markdown text={cell} quote={flag.quote} />
                    {!isSaid && column === cells.length - 1 && (
                      <div className="prune-reason muted">
                        <p className="small">{flag.message}</p>
                        {otherText && (
                          <blockquote className="prose">
                            <InlineMarkdown text={otherText} />
                          </blockquote>
                        )}
                      </div>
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
