import { isUtf8 } from 'node:buffer';
import type { ObjectStore } from '#core/storage/git/objects';
import { diffTrees, isRegular, MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';

/** By path, from the top of the memory. */
export type Differences = ReadonlyMap<string, TreeChange>;

export async function differences(objects: ObjectStore, from: string | null, to: string | null): Promise<Differences> {
  return new Map((await diffTrees(objects, from, to)).map((change) => [change.path, change]));
}

/** Larger files are merged as wholes. */
const LARGEST_TEXT = 8_000_000;

export const sameVersion = (one: TreeItem | null, other: TreeItem | null) =>
  one?.id === other?.id && one?.mode === other?.mode;

/** `latin1` stands for any one-byte encoding: it gives every byte back as it was. */
export function encodingOf(bytes: Buffer): 'utf8' | 'latin1' | null {
  if (bytes.length > LARGEST_TEXT || bytes.includes(0)) return null;
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}

/** Null for no file, and for one that is not UTF-8 text. */
export async function textOf(objects: ObjectStore, version: TreeItem | null): Promise<string | null> {
  if (!version || !isRegular(version)) return null;
  const bytes = await objects.read(version.id);
  return encodingOf(bytes) === 'utf8' ? bytes.toString() : null;
}

/** Stands in for the text of a version that cannot be shown. */
export async function describeVersion(objects: ObjectStore, version: TreeItem | null): Promise<string | null> {
  if (!version) return null;
  if (version.mode === MODE.submodule) return `A submodule at ${version.id.slice(0, 7)}`;
  const bytes = await objects.read(version.id);
  if (version.mode === MODE.link) return `A link to ${bytes.toString()}`;
  return `A file of ${bytes.length.toLocaleString('en-GB')} bytes (${version.id.slice(0, 7)})`;
}
