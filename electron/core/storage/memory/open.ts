import fs from 'node:fs';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import type { Environment } from '#core/base/environment';
import { recover } from '#core/storage/git/publish';
import { openRepository, type Repository } from '#core/storage/git/repository';

/** One object for as long as the folder stays what it was, so that caches can hang on it. */
export type Memory = Repository;

const opened = attachedTo((_environment: Environment) => new Map<string, { memory: Memory; inode: number }>());

const inodeOf = (folder: string) => fs.statSync(folder, { throwIfNoEntry: false })?.ino;

/** Opens the memory, first repairing what a killed writer left. Apart from that it writes nothing into it. */
export async function openMemory({ environment, folder }: Pick<Context, 'environment' | 'folder'>): Promise<Memory> {
  const known = opened(environment);
  const fresh = openRepository(environment, folder());
  const inode = inodeOf(fresh.gitdir)!;
  const earlier = known.get(fresh.folder);
  const memory = earlier?.inode === inode && earlier.memory.gitdir === fresh.gitdir ? earlier.memory : fresh;
  known.set(fresh.folder, { memory, inode });
  await recover(memory);
  return memory;
}
