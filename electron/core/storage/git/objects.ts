import path from 'node:path';
import { deflateSync, inflateSync } from 'node:zlib';
import { isObjectId } from '#shared/format/object-id';
import { orElse } from '#shared/or-else';
import { readBytes, writeAtomically } from '#core/base/disk';
import { type Hash, objectId, type ObjectType } from './blob-id';
import { damaged } from './errors';
import { libraryReader, systemReader } from './packed-objects';
import type { GitRunner } from './system-git';

export interface ObjectStore {
  readonly hash: Hash;
  /** The id that these bytes have as a blob, whether or not the repository holds it. */
  readonly idOf: (content: Uint8Array) => string;
  /** Null if the repository lacks it. */
  readonly find: (id: string) => Promise<Buffer | null>;
  /** A missing object means a damaged repository. */
  readonly read: (id: string) => Promise<Buffer>;
  readonly write: (type: ObjectType, content: Uint8Array) => Promise<string>;
}

export function openObjects(gitdir: string, git: GitRunner | null, hash: Hash): ObjectStore {
  const readPacked = git ? systemReader(git) : libraryReader(gitdir);
  const loosePath = (id: string) => path.join(gitdir, 'objects', id.slice(0, 2), id.slice(2));

  function readLoose(id: string): Buffer | null {
    const stored = readBytes(loosePath(id));
    const whole = stored && orElse(null, () => inflateSync(stored));
    return whole && whole.subarray(whole.indexOf(0) + 1);
  }

  const find = async (id: string) => (isObjectId(id) ? (readLoose(id) ?? readPacked(id)) : null);

  return {
    hash,
    idOf: (content) => objectId(hash, 'blob', content),
    find,
    async read(id) {
      const content = await find(id);
      if (!content) throw damaged(`object ${id.slice(0, 12)} is missing or cannot be read.`);
      return content;
    },
    async write(type, object) {
      const id = objectId(hash, type, object);
      if (readLoose(id)) return id;
      // Not through the library, which takes a file that a crash left empty for the object, and is slow to load.
      writeAtomically(
        loosePath(id),
        deflateSync(Buffer.concat([Buffer.from(`${type} ${object.length}\0`), object]), { level: 1 }),
      );
      return id;
    },
  };
}
