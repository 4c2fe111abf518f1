import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';

/** Whether `inner` is the folder `outer` or lies inside it, by their names alone. */
export function isWithin(inner: string, outer: string, paths: typeof path = path): boolean {
  const relative = paths.relative(outer, inner);
  return relative.split(paths.sep)[0] !== '..' && !paths.isAbsolute(relative);
}

/** Follows links where they lead somewhere. */
export function realPath(file: string): string {
  return orElse(path.resolve(file), () => fs.realpathSync.native(file));
}

export const isSameFile = (one: string, other: string) => realPath(one) === realPath(other);

/** As `isWithin`, after following links. */
export const leadsInto = (inner: string, outer: string) => isWithin(realPath(inner), realPath(outer));
