import type { Role } from '../contract/roles';
import { foldersAbove } from './layout';

/** The roles that the person has set, by the path of a file or a folder in NFC. The top folder is ''. */
export type Corrections = ReadonlyMap<string, Role>;

/** The correction of a file itself, or else of the nearest folder above it. */
export function correctionOf(corrections: Corrections, file: string): { path: string; role: Role } | undefined {
  if (corrections.size === 0) return undefined;
  const own = file.normalize();
  const path = [own, ...foldersAbove(own)].find((each) => corrections.has(each));
  return path === undefined ? undefined : { path, role: corrections.get(path)! };
}
