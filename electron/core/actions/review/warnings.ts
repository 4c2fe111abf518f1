import type { Examined, Warning } from '#shared/contract/review';
import { risksOf } from '#shared/safety/risks';
import { describeSecrets, findSecrets } from '#shared/safety/secrets';
import type { Context } from '#core/base/context';
import { readRoles } from '#core/model/roles/read-roles';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { budgetWarnings, lossWarnings } from './file-warnings';
import { likenessWarnings, removalWarnings } from './likeness-warnings';

type ExaminedChange = Examined['changes'][number];

/** Of a whole file that was changed, only the new lines can bring a new risk. */
function newTextOf({ kind, before, after }: ExaminedChange): string {
  if (kind !== 'file' || before === null) return after ?? '';
  const old = new Set(before.split('\n'));
  return (after ?? '')
    .split('\n')
    .filter((line) => !old.has(line))
    .join('\n');
}

async function riskWarnings(change: ExaminedChange): Promise<Warning[]> {
  const { n, file, after } = change;
  if (!after) return [];
  const secrets = await findSecrets(after);
  const secret = { kind: 'secret' as const, message: `It holds what looks like ${describeSecrets(secrets)}.` };
  return [...(secrets.length > 0 ? [secret] : []), ...risksOf(newTextOf(change))].map((risk) => ({ ...risk, n, file }));
}

/** The warnings that need no comparing with other entries or with earlier verdicts. */
export async function ownWarnings(context: Context, snapshot: Snapshot, item: Examined): Promise<Warning[]> {
  const warnings: Warning[] = [];
  for (const change of item.changes) warnings.push(...(await riskWarnings(change)));
  for (const file of item.files)
    warnings.push(
      ...(await budgetWarnings(snapshot, file)),
      ...(await lossWarnings(snapshot, await readRoles(context, snapshot), item, file)),
    );
  return warnings;
}

/**
 * Every warning but `outdated`, as one list for each item. No message quotes a secret.
 * `pending` holds the waiting proposals, which may include the items themselves.
 */
export async function warningsFor(
  context: Context,
  snapshot: Snapshot,
  items: readonly Examined[],
  pending: readonly Examined[],
): Promise<Warning[][]> {
  const likenessOf = likenessWarnings(context, snapshot, pending, items.length);
  const all: Warning[][] = [];
  for (const item of items) {
    const warnings = await ownWarnings(context, snapshot, item);
    warnings.push(...(await removalWarnings(snapshot, item)));
    const secret = new Set(warnings.flatMap(({ kind, n }) => (kind === 'secret' ? [n] : [])));
    all.push(warnings.concat(await likenessOf({ ...item, changes: item.changes.filter(({ n }) => !secret.has(n)) })));
    context.signal.throwIfAborted();
  }
  return all;
}
