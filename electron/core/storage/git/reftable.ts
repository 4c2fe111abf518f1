import path from 'node:path';
import { readText } from '#core/base/disk';
import type { GitFolder } from './git-folder';
import type { Refs } from './refs';
import type { GitRunner } from './system-git';

/** Changes with any ref in a reftable. Null where there is none. */
export function readTableList({ gitdir, common }: GitFolder): string | null {
  return [gitdir, common].map((folder) => readText(path.join(folder, 'reftable', 'tables.list'))).join('') || null;
}

/** Refs in a reftable, through git. It is asked again only when its list of tables has changed. */
export function tableRefs(place: GitFolder, git: GitRunner): Refs {
  let known: { key: string | null; branch: string | null; ids: Map<string, string> } | undefined;

  function current() {
    const key = readTableList(place);
    if (known?.key === key) return known;
    const listing = git.textSync(['for-each-ref', '--include-root-refs', '--format=%(refname) %(objectname)']);
    const ids = new Map(listing.split('\n').map((line) => line.split(' ') as [string, string]));
    return (known = { key, ids, branch: git.textSync(['symbolic-ref', '--quiet', 'HEAD'], { expected: [1] }) || null });
  }

  return {
    isTable: true,
    head() {
      const { branch, ids } = current();
      return { ref: branch, commit: ids.get(branch ?? 'HEAD') ?? null };
    },
    read: (ref) => current().ids.get(ref) ?? null,
    write(ref, id, move) {
      git.textSync(['update-ref', '-m', move?.reason ?? 'coppice', ref, id, ...(move ? [move.from ?? ''] : [])]);
    },
  };
}
