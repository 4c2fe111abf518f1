import fs from 'node:fs';
import path from 'node:path';
import { OBJECT_ID } from '#shared/format/object-id';
import { readText, writeAtomically } from '#core/base/disk';
import { damaged } from './errors';
import type { GitFolder } from './git-folder';

export interface Head {
  /** Such as `refs/heads/main`; null when detached. */
  readonly ref: string | null;
  /** Null before the first commit. */
  readonly commit: string | null;
}

export interface Refs {
  /** Git keeps them in a reftable, and so writes their logs and takes their locks itself. */
  readonly isTable: boolean;
  readonly head: () => Head;
  readonly read: (ref: string) => string | null;
  /** For refs that Coppice alone moves. The checked-out branch moves only through `publish`, which gives `move`. */
  readonly write: (ref: string, id: string, move?: { readonly from: string | null; readonly reason: string }) => void;
}

export function readRef(gitdir: string, ref: string): string | null {
  const file = path.join(gitdir, ref);
  const loose = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? readText(file)?.trim() : undefined;
  if (loose === undefined)
    return (
      readText(path.join(gitdir, 'packed-refs'))
        ?.split('\n')
        .find((line) => line.endsWith(` ${ref}`))
        ?.split(' ')[0] ?? null
    );
  if (loose.startsWith('ref: ') && loose.slice(5) !== ref) return readRef(gitdir, loose.slice(5));
  // If an empty file were read as a branch with no commits, the next commit would have no parent and drop all history.
  if (!OBJECT_ID.test(loose)) throw damaged(`${ref} is empty or garbled.`);
  return loose;
}

export function readHead({ gitdir, common }: GitFolder): Head {
  const head = readText(path.join(gitdir, 'HEAD'))?.trim() ?? '';
  if (OBJECT_ID.test(head)) return { ref: null, commit: head };
  if (!head.startsWith('ref: refs/')) throw damaged('HEAD is missing or garbled.');
  return { ref: head.slice(5), commit: readRef(common, head.slice(5)) };
}

export function writeRef(gitdir: string, ref: string, id: string): void {
  writeAtomically(path.join(gitdir, ref), `${id}\n`, { asLock: true });
}

export function fileRefs(place: GitFolder): Refs {
  return {
    isTable: false,
    head: () => readHead(place),
    read: (ref) => readRef(ref.startsWith('refs/') ? place.common : place.gitdir, ref),
    write: (ref, id) => writeRef(place.common, ref, id),
  };
}
