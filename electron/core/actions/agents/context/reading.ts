import fs from 'node:fs';
import path from 'node:path';
import { readFields, splitFrontMatter } from '#shared/markdown/front-matter';
import { orElse } from '#shared/or-else';
import { listFolder } from '#core/base/disk';
import { isWithin } from '#core/base/paths';
import type { Whereabouts } from '../clients/client';
import { readClientText } from '../imports/client-text';

/** Where a client is started. */
export interface Start extends Whereabouts {
  /** The client's own folder. */
  readonly folder: string;
  readonly cwd: string;
  /** The top of the git checkout round `cwd`, and that of its first working folder. */
  readonly root: string | undefined;
  readonly mainRoot: string | undefined;
}

export interface Limit {
  readonly size: number;
  readonly unit: 'bytes' | 'lines' | 'characters';
  /** Ends the sentence "… are cut, because". */
  readonly why: string;
}

/** A file that a client reads at its start, if it exists. */
export interface Reading {
  readonly path: string;
  readonly isOwnMemory?: true;
  /** Its `@` imports are followed as far as they lie in this folder. */
  readonly importsWithin?: string;
  /** Readings with the same object share its size. */
  readonly limit?: Limit;
}

export interface Readings {
  /** In the order in which the model gets them. */
  readonly files: readonly Reading[];
  /** The folders whose skills it lists. */
  readonly skills: readonly string[];
  readonly listsSkillNamesOnly?: true;
  readonly stripsComments?: true;
}

/** A file that cannot be read gives the client nothing either. */
export const readSource = (file: string) => orElse(null, () => readClientText(file));

export const hasText = (file: string) => Boolean(readSource(file)?.trim());

/** The folders from `top` down to `cwd`. With no top, from the root of the disk. */
export function foldersDown(cwd: string, top?: string): string[] {
  const parent = path.dirname(cwd);
  return parent === cwd || (top !== undefined && !isWithin(parent, top)) ? [cwd] : [...foldersDown(parent, top), cwd];
}

export const inEach = (folders: readonly string[], ...names: string[]) =>
  folders.flatMap((folder) => names.map((name) => path.join(folder, name)));

export const firstIn = (folder: string, ...names: string[]) =>
  inEach([folder], ...names)
    .filter(hasText)
    .slice(0, 1);

const DEEPEST = 4;

/** The files at or below a folder whose names match, and whose front matter passes the test. */
export function rulesIn(
  folder: string,
  name: RegExp,
  applies: (fields: ReadonlyMap<string, string>) => boolean,
  depth = 0,
): string[] {
  return inEach([folder], ...orElse([], () => listFolder(folder))).flatMap((file) => {
    if (orElse(false, () => fs.statSync(file).isDirectory()))
      return depth < DEEPEST ? rulesIn(file, name, applies, depth + 1) : [];
    return name.test(file) && applies(readFields(splitFrontMatter(readSource(file) ?? '').header)) ? file : [];
  });
}
