import path from 'node:path';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { listFolder } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { localRoot } from './places';

export interface LocalNote {
  /** Its path below this machine's folder for local projects, which is laid out like a memory. */
  readonly file: string;
  readonly path: string;
}

/** The files of notes that this machine keeps outside the repository, for these projects or for all. */
export function listLocalNotes(environment: Environment, folder: string, slugs?: readonly string[]): LocalNote[] {
  const root = localRoot(environment, folder);
  return (slugs ?? listFolder(path.join(root, 'projects'))).flatMap((slug) =>
    listFolder(path.join(root, 'projects', slug))
      .filter(isMarkdown)
      .map((name) => ({ file: `projects/${slug}/${name}`, path: path.join(root, 'projects', slug, name) })),
  );
}
