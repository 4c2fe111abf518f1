import type { BudgetUse, Flag } from '#shared/contract/health';
import type { Warning } from '#shared/contract/review';

export const budgetsOf = (_snapshot: unknown): BudgetUse[] => [];
export const flagsOf = async (_context: unknown, _snapshot: unknown) => new Map<string, Flag[]>();
export const warningsFor = async (
  _context: unknown,
  _snapshot: unknown,
  items: readonly unknown[],
  _pending: unknown,
): Promise<Warning[][]> => items.map(() => []);
