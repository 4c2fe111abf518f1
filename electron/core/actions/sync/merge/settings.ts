import { isDeepStrictEqual as same } from 'node:util';
import { isObject } from '#shared/collections';
import { parseJson } from '#shared/or-else';

/** One key that both sides set differently. A side that lacks the key has `undefined`. */
export interface SettingClash {
  readonly key: readonly string[];
  readonly base: unknown;
  readonly mine: unknown;
  readonly theirs: unknown;
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const has = (list: readonly unknown[], item: unknown) => list.some((other) => same(other, item));

function mergeValue(clash: SettingClash, choose: (clash: SettingClash) => unknown): unknown {
  const { key, base, mine, theirs } = clash;
  if (same(mine, theirs) || same(base, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (isObject(mine) && isObject(theirs)) {
    const sides = [isObject(base) ? base : {}, mine, theirs].map((side) => new Map(Object.entries(side)));
    const pairs = Object.keys({ ...mine, ...theirs }).map((name) => {
      const [base, mine, theirs] = sides.map((side) => side.get(name));
      return [name, mergeValue({ key: [...key, name], base, mine, theirs }, choose)];
    });
    return Object.fromEntries(pairs);
  }
  if (isList(mine) && isList(theirs) && ![...mine, ...theirs].some(isObject)) {
    const before = isList(base) ? base : [];
    const kept = mine.filter((item) => has(theirs, item) || !has(before, item));
    return [...kept, ...theirs.filter((item) => !has(mine, item) && !has(before, item))];
  }
  return choose(clash);
}

function parseObject(text: string): Record<string, unknown> | null {
  const value = parseJson(text);
  return isObject(value) ? value : null;
}

/** Merges JSON by key, and lists of plain values as sets. Gives null if a side is not a JSON object. */
export function mergeSettings(
  texts: { readonly base: string; readonly mine: string; readonly theirs: string },
  choose: (clash: SettingClash) => unknown,
): string | null {
  const [base, mine, theirs] = [texts.base, texts.mine, texts.theirs].map(parseObject);
  if (!mine || !theirs) return null;
  const merged = mergeValue({ key: [], base, mine, theirs }, choose);
  if (same(merged, mine)) return texts.mine;
  if (same(merged, theirs)) return texts.theirs;
  const indent = /^[ \t]+(?=")/m.exec(texts.mine)?.[0] ?? 2;
  return `${JSON.stringify(merged, null, indent)}\n`.replaceAll('\n', texts.mine.includes('\r\n') ? '\r\n' : '\n');
}
