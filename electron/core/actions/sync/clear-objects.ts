import { checkOutPast, storeContent } from '#core/storage/git/conversion';
import { type Converting, findFilters } from '#core/storage/git/filters';
import type { ObjectStore } from '#core/storage/git/objects';
import { isRegular, type TreeItem } from '#core/storage/git/trees';
import { draftObjects } from './merge/draft-objects';
import type { Edits } from './merge/files';

/** What a merge works on: a blob from behind a filter reads as its clear text, and nothing is written until `store`. */
export interface ClearObjects extends ObjectStore {
  /** Tells which files some blobs are, and by which rules they were stored. */
  readonly learn: (source: Converting, files: Iterable<readonly [string, TreeItem | null]>) => Promise<void>;
  /** Writes what the merge made, each file through the filter that `target` has for it. */
  readonly store: (target: Converting, edits: Edits) => Promise<Edits>;
}

export function clearObjects(objects: ObjectStore): ClearObjects {
  const drafts = draftObjects(objects);
  const filtered = new Map<string, { readonly filter: string; readonly read: () => Promise<Buffer> }>();
  const read = (id: string) => filtered.get(id)?.read() ?? drafts.read(id);
  return {
    ...drafts,
    read,
    find: (id) => filtered.get(id)?.read() ?? drafts.find(id),
    async learn(source, files) {
      const items = new Map([...files].filter(([, item]) => item && isRegular(item) && !filtered.has(item.id)));
      for (const [file, filter] of await findFilters(source, items.keys())) {
        const item = items.get(file)!;
        let bytes: Promise<Buffer> | undefined;
        filtered.set(item.id, {
          filter,
          read: () => (bytes ??= checkOutPast(source, file, item).then((own) => own.bytes)),
        });
      }
    },
    async store(target, edits) {
      const filters = await findFilters(target, edits.keys());
      const stored: Edits = new Map(edits);
      for (const [file, item] of edits) {
        if (!item || !isRegular(item)) continue;
        if (!drafts.isDraft(item.id) && filtered.get(item.id)?.filter === filters.get(file)) continue;
        const bytes = await read(item.id);
        stored.set(
          file,
          filters.has(file)
            ? await storeContent(target, file, { bytes, mode: item.mode })
            : { id: await objects.write('blob', bytes), mode: item.mode },
        );
      }
      return stored;
    },
  };
}
