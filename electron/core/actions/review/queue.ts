import { unique } from '#shared/collections';
import type { FileVersions, QueueItem, ShownChange, Warning } from '#shared/contract/review';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { maskSecrets } from '#shared/safety/secrets';
import { hasConflictMarkers } from '#shared/markdown/conflict-markers';
import type { Context } from '#core/base/context';
import { relationsAmong } from './relations';
import { ownWarnings, warningsFor } from './warnings';
import { readRoles } from '#core/model/roles/read-roles';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Item, Part } from '#core/model/pending/item';
import { pendingItems } from '#core/model/pending/pending';

function outdatedWarnings({ changes }: Item): Warning[] {
  return changes.flatMap(({ n, file, kind, outdated }): Warning[] => {
    const message = outdated?.placeIsGone
      ? kind === 'row'
        ? 'Its table is gone.'
        : 'The heading or lead-in that it belongs under is gone. Accepting it puts a missing heading back.'
      : outdated?.current === null
        ? 'Its target has been removed since this was proposed.'
        : 'Its target has changed since this was proposed.';
    return outdated ? [{ kind: 'outdated', n, file, message }] : [];
  });
}

function markerWarnings({ files }: Item): Warning[] {
  const marked = files.filter(({ before, after }) => hasConflictMarkers(after) && !hasConflictMarkers(before));
  return marked.map(({ file }) => ({ kind: 'suspicious', file, message: `It leaves conflict markers in ${file}.` }));
}

/** All the warnings of each item. `pending` holds the proposals that one may repeat. */
export async function warningsForItems(
  context: Context,
  snapshot: Snapshot,
  items: readonly Item[],
  pending: readonly Item[],
): Promise<Warning[][]> {
  const found = items.length ? await warningsFor(context, snapshot, items, pending) : [];
  return items.map((item, index) => [...outdatedWarnings(item), ...markerWarnings(item), ...found[index]!]);
}

/** The warnings that an item's own text earns, among which are all that say it may do harm. */
export async function warningsOfText(context: Context, snapshot: Snapshot, item: Item): Promise<Warning[]> {
  return [...markerWarnings(item), ...(await ownWarnings(context, snapshot, item))];
}

const mask = async (text: string | null) => text && maskSecrets(text);

async function show({ change: _change, ...part }: Part, holdsSecret: boolean): Promise<ShownChange> {
  const hide = async (text: string | null) => (holdsSecret ? mask(text) : text && maskSecretShapes(text));
  const [before, after] = [await hide(part.before), await hide(part.after)];
  const [above, below] = [(await hide(part.above ?? null)) ?? undefined, (await hide(part.below ?? null)) ?? undefined];
  const outdated = part.outdated && { ...part.outdated, current: await hide(part.outdated.current) };
  return { ...part, before, after, above, below, outdated, masked: after !== part.after || undefined };
}

export function readFileVersions({ files }: Item): Promise<FileVersions[]> {
  return Promise.all(
    files.map(async ({ file, before, after }) => ({ file, before: await mask(before), after: await mask(after) })),
  );
}

export async function loadQueue(context: Context, snapshot: Snapshot): Promise<QueueItem[]> {
  const items = await pendingItems(snapshot);
  const proposals = items.filter(({ kind }) => kind === 'proposal');
  const warnings = await warningsForItems(context, snapshot, items, proposals);
  const relationsOf = relationsAmong(proposals);
  const roles = await readRoles(context, snapshot);
  const shown = new Map<string, QueueItem>();
  for (const [index, item] of items.entries()) {
    const { id, kind, at, claims, observed, local, broken } = item;
    const holdsSecret = warnings[index]!.some((warning) => warning.kind === 'secret');
    const sum = (parts: readonly Part[]) => parts.reduce((total, { tokens }) => total + tokens, 0);
    shown.set(id, {
      id,
      kind,
      title: maskSecretShapes(item.title),
      why: maskSecretShapes(item.why),
      at,
      claims,
      observed,
      local,
      broken,
      files: unique(item.changes.map(({ file }) => file)),
      changes: await Promise.all(item.changes.map((part) => show(part, holdsSecret))),
      warnings: warnings[index]!,
      tokens: {
        total: sum(item.changes),
        everySession: sum(item.changes.filter(({ file }) => roles.of(file).role === 'loaded')),
      },
      ...relationsOf(item),
    });
  }
  return unique([...shown.values()].flatMap(({ id, rivals, repeats }) => [id, ...repeats, ...rivals])).map((id) =>
    shown.get(id)!,
  );
}
