import { useOptimistic, useTransition } from 'react';
import { Checkbox } from '../ui/fields';
import { act } from '../ui/toast';

interface DailyCheckboxProps {
  readonly file: string;
  readonly daily: boolean;
  readonly hint?: string;
  readonly reload: () => Promise<void>;
}

export function DailyCheckbox({ file, daily, hint, reload }: DailyCheckboxProps) {
  const [shown, show] = useOptimistic(daily);
  const [, start] = useTransition();
  const change = (checked: boolean) =>
    start(async () => {
      show(checked);
      await act('health.setDaily', { file, daily: checked });
      await reload();
    });
  return <Checkbox label="Consolidate once a day" hint={hint} checked={shown} onChange={change} />;
}
