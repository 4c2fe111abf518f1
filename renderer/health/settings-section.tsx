import { Shrink } from 'lucide-react';
import { useState } from 'react';
import { useQuery } from '../client/query';
import { hrefOf } from '../client/router';
import { Button } from '../ui/button';
import { Checkbox, Select } from '../ui/fields';
import { formatRelative, plural } from '../ui/format';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { act, undo } from '../ui/toast';
import { BudgetMeter } from './budget-meter';
import { ConsolidationDialog } from './consolidation-dialog';

const PERIODS = new Map([
  [90, 'After 3 months'],
  [180, 'After 6 months'],
  [365, 'After a year'],
  [730, 'After 2 years'],
  [0, 'Never'],
]);

function ChecksSection() {
  const query = useQuery('health.checks', {});
  return (
    <Section
      title="Checks"
      description="Flags only suggest. Age alone never counts in the badge and never removes anything."
    >
      <Loaded query={query}>
        {({ confirmAfterDays, skills }) => (
          <>
            <Select
              className="health-period"
              label="Ask whether an entry is still true"
              value={String(confirmAfterDays)}
              options={[...new Set([...PERIODS.keys(), confirmAfterDays])].map((days) => ({
                value: String(days),
                label: PERIODS.get(days) ?? `After ${plural(days, 'day')}`,
              }))}
              onChange={(days) => act('health.setChecks', { confirmAfterDays: Number(days) })}
            />
            <Checkbox
              label="Check inside skills too"
              hint="Skills are mostly installed, and repeat themselves on purpose."
              checked={skills}
              onChange={(checked) => act('health.setChecks', { skills: checked })}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function DailyFiles() {
  const files = useQuery('health.daily', {}).data ?? [];
  if (files.length === 0) return null;
  return (
    <>
      <h3 className="eyebrow">Consolidated once a day on this machine</h3>
      <ul className="plain-list health-rows">
        {files.map(({ file, at, outcome, event }) => (
          <li key={file}>
            <span className="truncate">{file}</span>
            <div className="row">
              <span className="grow small muted">
                {at ? `Last run ${formatRelative(at)}: ${outcome}` : 'Not run yet'}
              </span>
              {event && (
                <Button size="small" aria-label={`Undo the last consolidation of ${file}`} onClick={() => undo(event)}>
                  Undo
                </Button>
              )}
              <Button
                size="small"
                aria-label={`Stop consolidating ${file}`}
                onClick={() => act('health.setDaily', { file, daily: false })}
              >
                Stop
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function BudgetsSection() {
  const query = useQuery('health.budgets', {});
  const [open, setOpen] = useState(false);
  return (
    <Section
      title="Budgets"
      description="Files of Hermes, Claude Code and OpenClaw get their client’s limit. To give any file one, select its plant in the garden."
      actions={
        <Button icon={Shrink} onClick={() => setOpen(true)}>
          Consolidate all
        </Button>
      }
    >
      <Loaded query={query}>
        {(uses) =>
          uses.length === 0 ? (
            <p className="muted">No file has a budget yet.</p>
          ) : (
            <ul className="plain-list health-rows">
              {uses.map((use) => (
                <li key={`${use.file} ${use.unit}`}>
                  <a className="truncate" href={hrefOf('garden', { file: use.file })}>
                    {use.file}
                  </a>
                  <BudgetMeter use={use} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <DailyFiles />
      {open && <ConsolidationDialog onClose={() => setOpen(false)} />}
    </Section>
  );
}

export function SettingsSection() {
  return (
    <>
      <ChecksSection />
      <BudgetsSection />
    </>
  );
}
