import { tally } from '#shared/collections';

const LONGEST_NAME = 56;

const tail = (path: string, parts: number) => path.split('/').slice(-parts).join('/');

/** Gives each name its shorter form, unless another would then read the same. */
function shortenWhereDistinct(names: readonly string[], shorten: (name: string) => string): string[] {
  const shorter = names.map(shorten);
  const counts = tally(shorter);
  return shorter.map((name, index) => (counts.get(name) === 1 ? name : names[index]!));
}

const withoutMiddleFolders = (name: string) => name.replace(/^([^/]+)\/.+(\/[^/]+)$/, '$1/…$2');

function withoutMiddleLetters(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return `${letters.slice(0, LONGEST_NAME / 2).join('')}…${letters.slice(1 - LONGEST_NAME / 2).join('')}`;
}

/** For each path, the last `fewestParts` of it, with as many more folders as tell it from the others. */
export function distinctNames(paths: readonly string[], fewestParts = 1): string[] {
  let names = paths.map((path) => tail(path, fewestParts));
  for (let parts = fewestParts + 1; ; parts++) {
    const counts = tally(names);
    const longer = names.map((name, index) => (counts.get(name)! > 1 ? tail(paths[index]!, parts) : name));
    if (longer.every((name, index) => name === names[index])) break;
    names = longer;
  }
  return shortenWhereDistinct(shortenWhereDistinct(names, withoutMiddleFolders), withoutMiddleLetters);
}
