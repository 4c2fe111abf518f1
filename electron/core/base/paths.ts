import path from 'node:path';

/** Whether `inner` is the folder `outer` or lies inside it, by their names alone. */
export function isWithin(inner: string, outer: string, paths: typeof path = path): boolean {
  const relative = paths.relative(outer, inner);
  return relative.split(paths.sep)[0] !== '..' && !paths.isAbsolute(relative);
}
