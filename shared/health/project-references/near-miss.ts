import { baseName } from '../../markdown/file-kinds';
import { hasExtension } from './mention';
import { joinPath, type PathIndex } from './path-index';

/** Every folder may have one, so finding one elsewhere shows nothing. */
const COMMON_NAME =
  /^(?:index|main|mod|lib|__init__|page|route|layout|readme|package|types?|utils?|config|agents|claude)\./i;

const spellingOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\.yml$/, '.yaml')
    .replace(/(\.[jt]s)x$/, '$1')
    .replace(/[-_]|s(?=$|\.)/g, '');

/** Follows a path through names that differ from it only in case, hyphens or a plural. */
function respelled(present: PathIndex, base: string, names: readonly string[]): string | undefined {
  let path: string | undefined = base;
  for (const name of names) {
    const exact: string = joinPath(path, name);
    path = present.has(exact)
      ? exact
      : present.inside(path).find((each) => spellingOf(baseName(each)) === spellingOf(name));
    if (path === undefined) return undefined;
  }
  return path;
}

function holdsInOrder(longer: readonly string[], shorter: readonly string[]): boolean {
  let at = 0;
  for (const name of longer) if (name === shorter[at]) at++;
  return at === shorter.length;
}

/** The one file of that name whose path has a folder more or fewer. */
function deeperOrHigher(present: PathIndex, base: string, names: readonly string[]): string | undefined {
  const name = names.at(-1)!;
  if (!hasExtension(name) || COMMON_NAME.test(name)) return undefined;
  const wanted = [...base.split('/').filter(Boolean), ...names];
  const near = present.endingWith(name).filter((path) => {
    const own = path.split('/');
    if (!path.startsWith(`${joinPath(base, names[0]!)}/`) || Math.abs(own.length - wanted.length) !== 1) return false;
    return holdsInOrder(own, wanted) || holdsInOrder(wanted, own);
  });
  return near.length === 1 ? near[0] : undefined;
}

/** What a path that never existed evidently means, seen from a folder. */
export function nearMiss(present: PathIndex, base: string, path: string): string | undefined {
  const names = path.split('/');
  return names.length < 2 ? undefined : (respelled(present, base, names) ?? deeperOrHigher(present, base, names));
}
