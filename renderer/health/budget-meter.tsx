import type { BudgetUse } from '#shared/contract/health';
import { formatNumber } from '../ui/format';
import { Meter } from '../ui/meter';
import './health.css';

export const percent = (used: number, limit: number) => `${Math.round((used / limit) * 100)}%`;

export function BudgetMeter({ use: { file, used, limit, unit } }: { readonly use: BudgetUse }) {
  return (
    <div className="health-meter">
      <div className="row small">
        <span className="grow">{`${formatNumber(used)} of ${formatNumber(limit)} ${unit}`}</span>
        <strong>{percent(used, limit)}</strong>
      </div>
      <Meter label={`${file}, in ${unit}`} value={used} max={limit} />
    </div>
  );
}
