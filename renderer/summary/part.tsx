import { type ReactNode, useId } from 'react';
import { formatNumber } from '../ui/format';

const MOST_ROWS = 5;

export interface Row {
  readonly key: string;
  readonly href: string;
  readonly label: ReactNode;
  readonly figure: string;
}

interface PartProps {
  readonly title: string;
  readonly headline: string;
  readonly sentence: string;
  readonly rows: readonly Row[];
  /** The way on. */
  readonly action: ReactNode;
  readonly children?: ReactNode;
}

/** One of the summary's three answers. */
export function Part({ title, headline, sentence, rows, action, children }: PartProps) {
  const id = useId();
  // A line that says “and 1 more” takes as much room as that one would.
  const shown = rows.length > MOST_ROWS + 1 ? rows.slice(0, MOST_ROWS) : rows;
  return (
    <section className="card summary-part" aria-labelledby={id}>
      <div className="summary-answer">
        <h2 id={id} className="eyebrow">
          {title}
        </h2>
        <p className="summary-headline">{headline}</p>
        <p className="muted">{sentence}</p>
        {action}
      </div>
      <div className="stack">
        {children}
        {rows.length > 0 && (
          <ul className="plain-list summary-rows">
            {shown.map(({ key, href, label, figure }) => (
              <li key={key}>
                <a className="row" href={href}>
                  <span className="grow">{label}</span>
                  <span className="small muted">{figure}</span>
                </a>
              </li>
            ))}
            {rows.length > shown.length && (
              <li className="small muted summary-more">and {formatNumber(rows.length - MOST_ROWS)} more</li>
            )}
          </ul>
        )}
      </div>
    </section>
  );
}
