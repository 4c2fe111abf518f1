import { Gauge, Shrink } from 'lucide-react';
import { useState } from 'react';
import type { FileBudget as Report } from '#shared/contract/health';
import { consequenceOf } from '#shared/health/budget/budget';
import { AskButton } from '../assistant/ask-button';
import { useQuery } from '../client/query';
import { hrefOf } from '../client/router';
import { Button } from '../ui/button';
import { formatNumber, plural } from '../ui/format';
import { Loaded } from '../ui/states';
import { BudgetDialog } from './budget-dialog';
import { BudgetMeter } from './budget-meter';
import { ConsolidationDialog } from './consolidation-dialog';
import { DailyCheckbox } from './daily-checkbox';

const MOST_NAMED = 8;

function PastCut({ entries }: { readonly entries: Report['pastCut'] }) {
  return (
    <div className="health-cut">
      <p className="small health-cut-line">{`${plural(entries.length, 'entry')} past the limit`}</p>
      <ul className="plain-list">
        {entries.slice(0, MOST_NAMED).map(({ id, text }) => (
          <li key={id} className="truncate">
            <a href={hrefOf('garden', { entry: id })}>{text.slice(0, 200)}</a>
          </li>
        ))}
        {entries.length > MOST_NAMED && (
          <li className="small muted">and {formatNumber(entries.length - MOST_NAMED)} more</li>
        )}
      </ul>
    </div>
  );
}

/** A file's budget, what falls past it, and the ways to shrink it. Made for a side panel; it has no heading of its own. */
export function FileBudget({ file }: { readonly file: string }) {
  const query = useQuery('health.budget', { file });
  const [open, setOpen] = useState<'budget' | 'consolidation' | null>(null);
  const close = () => setOpen(null);
  return (
    <Loaded query={query}>
      {(report) => (
        <div className="stack">
          {report.uses.map((use) => (
            <BudgetMeter key={use.unit} use={use} />
          ))}
          <p className="small muted">
            {report.uses[0]
              ? consequenceOf(report.uses[0])
              : `No budget. The file has about ${plural(report.size.tokens, 'token')}.`}
          </p>
          {report.pastCut.length > 0 && <PastCut entries={report.pastCut} />}
          <div className="row wrap">
            <Button size="small" icon={Shrink} onClick={() => setOpen('consolidation')}>
              Consolidate
            </Button>
            <AskButton job="tighten" file={file} />
            <Button size="small" icon={Gauge} onClick={() => setOpen('budget')}>
              {report.uses.length > 0 ? 'Change budget' : 'Set a budget'}
            </Button>
          </div>
          <DailyCheckbox
            file={file}
            daily={report.daily}
            reload={query.reload}
            hint="On this machine, with no review. It only drops true copies and moves entries behind a link, and can be undone."
          />
          {open === 'budget' && <BudgetDialog budget={report} onClose={close} />}
          {open === 'consolidation' && <ConsolidationDialog file={file} onClose={close} />}
        </div>
      )}
    </Loaded>
  );
}
