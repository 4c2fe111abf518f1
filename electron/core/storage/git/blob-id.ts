import { createHash } from 'node:crypto';

export type ObjectType = 'blob' | 'tree' | 'commit' | 'tag';

export type Hash = 'sha1' | 'sha256';

export function objectId(hash: Hash, type: ObjectType, content: Uint8Array): string {
  return createHash(hash).update(`${type} ${content.length}\0`).update(content).digest('hex');
}

/** A name for content that is the same in every repository. To compare with git's ids, use `ObjectStore.idOf`. */
export function blobId(content: Uint8Array | string): string {
  return objectId('sha1', 'blob', typeof content === 'string' ? Buffer.from(content) : content);
}
