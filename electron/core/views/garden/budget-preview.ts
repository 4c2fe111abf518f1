import { unique } from '#shared/collections';
import { measure, shareOf } from '#shared/health/budget/budget';
import { estimateTokens } from '#shared/health/budget/tokens';
import { attachedTo } from '#shared/remembering';
import { previewPrune } from '#core/actions/curate/cull';
import type { Context } from '#core/base/context';
import { budgetsOf } from '#core/model/compare/budgets';
import { readRoles } from '#core/model/roles/read-roles';
import { entriesById } from '#core/storage/memory/find';
import { type LiveFile, readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';

/** The budgets that a prune would ease, the fullest first. */
export async function previewBudgets(context: Context, picked: readonly string[]) {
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

const tokensOf = attachedTo(({ text }: LiveFile) => estimateTokens(text));

/** The estimated tokens of all the files that an agent loads at every start. */
export async function measureBrief(context: Context, snapshot: Snapshot): Promise<number> {
  const roles = await readRoles(context, snapshot);
  return snapshot.gardenPaths
    .flatMap((file) => (roles.of(file).role === 'loaded' && snapshot.parse(file)) || [])
    .reduce((total, file) => total + tokensOf(file), 0);
}

/** That size now, and once these entries have left with the headings and table heads that they leave empty. */
export async function previewBrief(context: Context, picked: readonly string[]) {
  const snapshot = await readSnapshot(context);
  const [before, roles] = await Promise.all([measureBrief(context, snapshot), readRoles(context, snapshot)]);
  const ids = picked.filter((id) => entriesById(snapshot).has(id));
  const after = previewPrune(snapshot, { ids, tidy: true })
    .files.filter(({ file }) => roles.of(file).role === 'loaded')
    .reduce((total, file) => total - estimateTokens(file.before ?? '') + estimateTokens(file.after ?? ''), before);
  return { before, after };
}
