import type { BudgetUse } from '#shared/contract/health';

const TIGHT_PERCENT = 80;

export function percentOf({ used, limit }: Pick<BudgetUse, 'used' | 'limit'>): number {
  return Math.round((used / limit) * 100);
}

/** How full a budget is, and with `after`, how much of that would be freed. The figure is always in words beside it. */
export function Gauge({ budget, after = budget.used }: { readonly budget: BudgetUse; readonly after?: number }) {
  const kept = percentOf({ used: after, limit: budget.limit });
  return (
    <span className="garden-gauge" data-tight={kept > TIGHT_PERCENT || undefined} aria-hidden>
      <span className="garden-gauge-freed" style={{ width: `${Math.min(100, percentOf(budget))}%` }} />
      <span className="garden-gauge-kept" style={{ width: `${Math.min(100, kept)}%` }} />
    </span>
  );
}
