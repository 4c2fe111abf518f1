import { unique } from '#shared/collections';
import { measure, shareOf } from '#shared/health/budget/budget';
import type { Context } from '#core/base/context';
import { budgetsOf } from '#core/model/compare/budgets';
import { entriesById } from '#core/storage/memory/find';
import { readSnapshot } from '#core/storage/memory/snapshot';

/** The budgets that a prune would ease, the fullest first. */
export async function previewRelief(context: Context, picked: readonly string[]) {
  const snapshot = await readSnapshot(context);
  const entries = picked.flatMap((id) => entriesById(snapshot).get(id) ?? []);
  const touched = new Set(entries.map(({ file }) => file));
  const budgets = budgetsOf(snapshot).filter(({ file }) => touched.has(file));
  if (budgets.length === 0) return [];
  const budgeted = unique(budgets.map(({ file }) => file));
  const { files } = await context.call('curate.preview', {
    ids: entries.filter(({ file }) => budgeted.includes(file)).map(({ id }) => id),
  });
  return budgets
    .sort((a, b) => shareOf(b) - shareOf(a))
    .map((budget) => {
      const text = files.find(({ file }) => file === budget.file)?.after ?? '';
      return { ...budget, after: measure({ text, syntax: snapshot.parse(budget.file)!.syntax }, budget) };
    });
}
