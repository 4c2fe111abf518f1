import { createHash } from 'node:crypto';

export type ObjectType = 'blob' | 'tree' | 'commit' | 'tag';

export function objectId(type: ObjectType, content: Uint8Array): string {
  return createHash('sha1').update(`${type} ${content.length}\0`).update(content).digest('hex');
}

/** The id that git gives these bytes. Coppice names all file content by it, whether or not git holds it. */
export function blobId(content: Uint8Array | string): string {
  return objectId('blob', typeof content === 'string' ? Buffer.from(content) : content);
}
