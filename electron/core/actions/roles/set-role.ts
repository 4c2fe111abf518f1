import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { Role } from '#shared/contract/roles';
import { correctionOf } from '#shared/roles/corrections';
import { foldersAbove } from '#shared/roles/layout';
import type { Context } from '#core/base/context';
import { namesIn, resolveFile } from '#core/storage/memory/paths';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { correctionsIn, readRoleEvents } from '#core/model/roles/corrections';

/** The Markdown file, or the folder with some in it, that a person named. `.` is the whole memory. */
function pathNamed({ gardenPaths, memory }: Snapshot, typed: string): string {
  const paths = new Set(gardenPaths.flatMap((file) => [file.normalize(), ...foldersAbove(file.normalize())]));
  const wanted = namesIn(typed.normalize()).join('/');
  if (paths.has(wanted) && !/^[\\/]/.test(typed)) return wanted;
  const file = resolveFile(memory, typed).normalize();
  if (paths.has(file)) return file;
  throw new CoppiceError(
    'not-found',
    `The memory has no Markdown file or folder called ${file} whose role can be set.`,
    'Paths start at the memory’s folder. "coppice roles" lists every file.',
  );
}

export function setRole(context: Context, typed: string, role: Role | 'auto'): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const path = pathNamed(draft.snapshot, typed);
    const name = path || 'the whole memory';
    const events = await readRoleEvents(context, draft.snapshot);
    const corrections = correctionsIn(events);
    if (role === (corrections.get(path) ?? 'auto')) {
      const above = correctionOf(corrections, path);
      throw role === 'auto'
        ? new CoppiceError(
            'no-change',
            `No role was set for ${name} itself.`,
            above &&
              `It has the role that was set for the folder ${above.path || '.'}. Take that back, or set another here.`,
          )
        : new CoppiceError('no-change', `The role of ${name} is set to ${role} already.`);
    }
    const summary = role === 'auto' ? `Infer the role of ${name} again` : `Set the role of ${name} to ${role}`;
    // Following all earlier ones keeps the order when one of them is undone, or was made under an older name.
    const follows = events.get(path)?.map(({ id }) => id) ?? [];
    await draft.record({ kind: 'role', summary, path, role, follows });
    return { summary };
  });
}
