import path from 'node:path';
import { isObjectId } from '#shared/format/object-id';
import { createExclusively, readBytes, readJson } from '#core/base/disk';
import type { Repository } from './repository';

const fileFor = ({ folders }: Pick<Repository, 'folders'>, id: string) => path.join(folders.data, 'backups', id);

/** Keeps bytes that git does not hold, on this machine alone, and gives their id. */
export function saveBackup(repository: Repository, content: Uint8Array | string): string {
  const id = repository.objects.idOf(typeof content === 'string' ? Buffer.from(content) : content);
  createExclusively(fileFor(repository, id), content, { mode: 0o600 });
  return id;
}

export function readBackup(repository: Pick<Repository, 'folders'>, id: string): Buffer | null {
  return isObjectId(id) ? readBytes(fileFor(repository, id)) : null;
}

/** Bytes by their id, from the backups or from git. */
export async function findContent(repository: Repository, id: string): Promise<Buffer | null> {
  return readBackup(repository, id) ?? repository.objects.find(id);
}

/** A value that an event keeps on its own machine, if this is that machine. */
export function readKept<Value>(repository: Repository, id: string | undefined): Value | null {
  return isObjectId(id) ? readJson<Value>(fileFor(repository, id)) : null;
}
