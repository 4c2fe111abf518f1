export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export type SettingsFormat = 'json' | 'toml' | 'yaml';

/** One thing that Coppice wants in a client's settings. */
export interface Setting {
  readonly path: readonly string[];
  /** `key`: the value belongs at the path. `item`: it belongs in the list at the path. */
  readonly place: 'key' | 'item';
  readonly value: Json;
  /** A string inside the value by which it is known as ours, even after the person has adjusted the rest. */
  readonly mark?: string;
}

export type NodePath = readonly (string | number)[];

/** Edits text in place. `remove` takes out exactly the bytes that `insert` put in. */
export interface Syntax {
  /** Throws if the text is not valid. */
  readonly parse: (text: string) => unknown;
  /** Adds a last member to the map or list at `parent`. A list's member has no key. */
  readonly insert: (text: string, parent: NodePath, key: string | null, value: Json) => string;
  readonly remove: (text: string, path: NodePath) => string;
}

export function valueAt(root: unknown, path: NodePath): unknown {
  return path.reduce<unknown>(
    (value, step) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined,
    root,
  );
}

export const lineStartAt = (text: string, offset: number) => text.slice(0, offset).lastIndexOf('\n') + 1;

/** The offset of the line ending at or after `offset`, or the end of the text. */
export function lineEndAt(text: string, offset: number): number {
  const found = text.slice(offset).search(/\r?\n/);
  return found < 0 ? text.length : offset + found;
}

export const splice = (text: string, start: number, end: number, inserted = '') =>
  text.slice(0, start) + inserted + text.slice(end);

/** Removes the whole lines from `start` to `end`, with the line ending before them, or after them at the top. */
export function removeLines(text: string, start: number, end: number): string {
  const [from, to] = [lineStartAt(text, start), lineEndAt(text, end)];
  if (from === 0) return text.slice(to).replace(/^\r?\n/, '');
  return splice(text, from - (text[from - 2] === '\r' ? 2 : 1), to);
}
