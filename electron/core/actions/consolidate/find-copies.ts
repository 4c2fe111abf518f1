import { compareText } from '#shared/collections';
import { copyKeys, isGeneral } from '#shared/health/consolidation/true-copies';
import { loadedWith } from '#core/model/compare/checks';
import type { Marks } from '#core/model/compost/marks';
import type { Roles } from '#core/model/roles/read-roles';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';

/** The first entry with each key. */
function originalsIn(file: LiveFile): Map<string | null, LiveEntry> {
  const keyed = copyKeys(file).map((key, at) => [key, file.entries[at]!] as const);
  return new Map(keyed.filter(([key]) => key !== null).reverse());
}

/** Of two files that are loaded together only one may rely on the other, or each could lose its copy. */
function outranks(snapshot: Snapshot, roles: Roles, other: string, file: string): boolean {
  if (file === 'AGENTS.md') return false;
  return other === 'AGENTS.md' || !loadedWith(snapshot, roles, other).includes(file) || compareText(other, file) < 0;
}

/** The files whose entries make a copy in this one needless, the standing instructions first. */
function filesRelied(snapshot: Snapshot, roles: Roles, file: LiveFile): LiveFile[] {
  if (roles.of(file.path).role !== 'loaded' || !isGeneral(file.path, file) || file.path.startsWith('projects/'))
    return [];
  // A copy that is not committed may yet be rejected.
  const isCommitted = (path: string) => snapshot.files.get(path)?.id === snapshot.committed.get(path)?.id;
  return loadedWith(snapshot, roles, file.path)
    .filter((other) => isCommitted(other) && outranks(snapshot, roles, other, file.path))
    .sort(compareText)
    .flatMap((other) => snapshot.parse(other) ?? [])
    .filter((other) => isGeneral(other.path, other));
}

/** For each entry of these files that a true copy makes needless, that copy, by the entry's id. */
export function findCopies(snapshot: Snapshot, roles: Roles, marks: Marks, files: readonly LiveFile[]) {
  const originals = new Map<string, LiveEntry>();
  for (const file of files) {
    const sources = [...filesRelied(snapshot, roles, file), file].map(originalsIn);
    for (const [at, key] of copyKeys(file).entries()) {
      const { id } = file.entries[at]!;
      const original = sources.map((source) => source.get(key)).find(Boolean);
      if (original && original.id !== id && !marks.keepsBoth(id, original.id)) originals.set(id, original);
    }
  }
  return originals;
}
