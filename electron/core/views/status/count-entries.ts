import type { Status } from '#shared/contract/memory';
import { isMemory } from '#shared/roles/folding';
import type { Context } from '#core/base/context';
import { readOutlines } from '#core/model/roles/outlines';
import { readRoles } from '#core/model/roles/read-roles';
import type { Snapshot } from '#core/storage/memory/snapshot';

export async function countEntries(
  context: Context,
  snapshot: Snapshot,
): Promise<Pick<Status, 'entries' | 'memoryEntries'>> {
  const [roles, outline] = [await readRoles(context, snapshot), readOutlines(snapshot)];
  const sum = (files: readonly string[]) => files.reduce((total, file) => total + (outline(file)?.entries ?? 0), 0);
  const { gardenPaths } = snapshot;
  return { entries: sum(gardenPaths), memoryEntries: sum(gardenPaths.filter((file) => isMemory(roles.of(file)))) };
}
