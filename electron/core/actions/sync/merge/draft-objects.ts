import { objectId } from '#core/storage/git/blob-id';
import type { ObjectStore } from '#core/storage/git/objects';

export interface DraftObjects extends ObjectStore {
  readonly isDraft: (id: string) => boolean;
}

/** Holds new objects in memory, so that a merge that is only looked at leaves nothing in the repository. */
export function draftObjects(objects: ObjectStore): DraftObjects {
  const drafts = new Map<string, Buffer>();
  return {
    ...objects,
    find: async (id) => drafts.get(id) ?? objects.find(id),
    read: async (id) => drafts.get(id) ?? objects.read(id),
    async write(type, content) {
      const id = objectId(objects.hash, type, content);
      drafts.set(id, Buffer.from(content));
      return id;
    },
    isDraft: (id) => drafts.has(id),
  };
}
