import fs from 'node:fs';
import path from 'node:path';
import { readText, writeAtomically } from '#core/base/disk';
import { damaged } from './system-git';

export interface Head {
  /** Such as `refs/heads/main`; null when detached. */
  readonly ref: string | null;
  /** Null before the first commit. */
  readonly commit: string | null;
}

const isId = (text: string) => /^[0-9a-f]{40}$/.test(text);

export function readRef(gitdir: string, ref: string): string | null {
  const file = path.join(gitdir, ref);
  const loose = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? readText(file)?.trim() : undefined;
  if (loose === undefined)
    return (
      readText(path.join(gitdir, 'packed-refs'))
        ?.split('\n')
        .find((line) => line.slice(41) === ref)
        ?.slice(0, 40) ?? null
    );
  if (loose.startsWith('ref: ') && loose.slice(5) !== ref) return readRef(gitdir, loose.slice(5));
  // Taken for an unborn branch, an emptied ref would make the next commit cut off all history.
  if (!isId(loose)) throw damaged(`${ref} is empty or garbled.`);
  return loose;
}

export function readHead(gitdir: string): Head {
  const head = readText(path.join(gitdir, 'HEAD'))?.trim() ?? '';
  if (isId(head)) return { ref: null, commit: head };
  if (!head.startsWith('ref: refs/')) throw damaged('HEAD is missing or garbled.');
  return { ref: head.slice(5), commit: readRef(gitdir, head.slice(5)) };
}

/** For refs that Coppice alone moves. The checked-out branch moves only through `publish`. */
export function writeRef(gitdir: string, ref: string, id: string): void {
  writeAtomically(path.join(gitdir, ref), `${id}\n`);
}
