import { objectId, type ObjectType } from '#core/storage/git/blob-id';
import type { ObjectStore } from '#core/storage/git/objects';

export interface DraftObjects extends ObjectStore {
  readonly save: () => Promise<void>;
}

/** Holds new objects in memory until `save`, so that a merge that is only looked at leaves nothing in the repository. */
export function draftObjects(objects: ObjectStore): DraftObjects {
  const drafts = new Map<string, { type: ObjectType; bytes: Buffer }>();
  return {
    find: async (id) => drafts.get(id)?.bytes ?? objects.find(id),
    read: async (id) => drafts.get(id)?.bytes ?? objects.read(id),
    async write(type, content) {
      const id = objectId(type, content);
      drafts.set(id, { type, bytes: Buffer.from(content) });
      return id;
    },
    async save() {
      for (const { type, bytes } of drafts.values()) await objects.write(type, bytes);
    },
  };
}
