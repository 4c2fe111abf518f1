import type { Recorded } from '#shared/contract/journal';
import type { Environment } from '#core/base/environment';
import { locateMemory } from '#core/base/machine';
import { resolveProject } from '#core/model/projects/resolve';
import type { writeCheckpoint } from '#core/model/records/write-record';

/** Does what `journal.checkpoint` does, for a checkpoint that closes no loop and proposes nothing. */
export async function writeQuickCheckpoint(
  environment: Environment,
  { repo, project: name }: { readonly repo?: string; readonly project?: string },
  draft: Parameters<typeof writeCheckpoint>[3],
): Promise<Recorded> {
  const folder = locateMemory(environment, repo);
  const project = resolveProject(environment, folder, { name, by: draft.agent ? 'agent' : 'person' });
  const records = await import('#core/model/records/write-record');
  const written = await records.writeCheckpoint(environment, folder, project, draft);
  if (written.place === 'memory')
    (await import('#core/actions/sync/automatic')).syncSoon({ environment, folder: () => folder });
  return { ...written, proposals: [], unmatched: [] };
}
