import type { ReactNode } from 'react';
import { ScreenBody } from '../ui/screen';
import { BriefAfter } from './brief-size';

interface Props {
  readonly title: ReactNode;
  readonly facts: string;
  /** The entries that a verdict would cover. */
  readonly ids: string[];
  readonly verdicts: ReactNode;
  readonly children: ReactNode;
}

/** The right half of the screen. The verdicts stay in one place, however far the entries scroll. */
export function CardFrame({ title, facts, ids, verdicts, children }: Props) {
  return (
    <div className="screen prune-card">
      <header className="screen-header">
        <h2 className="item-title">{title}</h2>
        <div className="row" role="group" aria-label="Verdicts">
          {verdicts}
        </div>
        <p className="prune-facts small muted">
          <span>{facts}</span>
          <BriefAfter ids={ids} />
        </p>
      </header>
      <ScreenBody className="stack prune-body">
        {children}
        <p className="small muted">
          Archive moves text to a record that no agent loads and search finds. Prune moves it to the compost. Each
          verdict is one commit, and can be undone.
        </p>
      </ScreenBody>
    </div>
  );
}
