import { useState } from 'react';
import { budgetUnits } from '#shared/contract/budget-units';
import type { Budget, FileBudget } from '#shared/contract/health';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Select, TextField } from '../ui/fields';
import { formatNumber } from '../ui/format';
import { FailureNotice } from '../ui/notice';
import { toastDone } from '../ui/toast';
import { BudgetMeter } from './budget-meter';

const UNITS = budgetUnits.map((unit) => ({ value: unit, label: unit }));

interface BudgetDialogProps {
  readonly budget: FileBudget;
  readonly onClose: () => void;
}

export function BudgetDialog({ budget: { file, uses, size, defaults }, onClose }: BudgetDialogProps) {
  const [current] = uses;
  const [typed, setTyped] = useState(current ? String(current.limit) : '');
  const [unit, setUnit] = useState(current?.unit ?? 'tokens');
  const [error, setError] = useState<string>();
  const task = useTask();
  const limit = /^\d[\d, ]*$/.test(typed.trim()) ? Number(typed.replace(/\D/g, '')) : 0;

  async function save(budget: Budget | 'default' | 'none') {
    const done = await task.run('health.setBudget', { file, budget });
    if (!done) return;
    toastDone(done);
    onClose();
  }

  function submit() {
    if (limit < 1) setError('Enter a whole number above zero.');
    else if (limit === current?.limit && unit === current.unit) onClose();
    else void save({ limit, unit });
  }

  return (
    <Dialog
      title={`Budget for ${file}`}
      description="A proposal that would go over the budget gets a warning, and consolidation keeps the file well inside it."
      onClose={onClose}
      onSubmit={submit}
      submit={{ label: 'Save', busy: task.running }}
      footer={
        <>
          {current && <Button onClick={() => save('none')}>No budget</Button>}
          {defaults.length > 0 && current?.setBy !== defaults[0]?.setBy && (
            <Button onClick={() => save('default')}>Use the client’s limit</Button>
          )}
          <span className="grow" />
        </>
      }
    >
      <div className="health-fields">
        <TextField
          label="Limit"
          inputMode="numeric"
          value={typed}
          error={error}
          hint={`The file has ${unit === 'tokens' ? 'about ' : ''}${formatNumber(size[unit])} ${unit} now.`}
          onChange={(value) => {
            setTyped(value);
            setError(undefined);
          }}
        />
        <Select label="Counted in" options={UNITS} value={unit} onChange={setUnit} />
      </div>
      {limit > 0 && <BudgetMeter use={{ file, used: size[unit], limit, unit, setBy: 'person' }} />}
      <FailureNotice failure={task.error} />
    </Dialog>
  );
}
