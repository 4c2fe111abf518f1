import path from 'node:path';
import { listFolder } from '#core/base/disk';
import type { OwnFile } from './client';

/** The Markdown files in a folder, each named below `name`. */
export function memoriesIn(folder: string, name: string, project?: string): OwnFile[] {
  return listFolder(folder)
    .filter((file) => /\.md$/i.test(file))
    .map((file) => ({ path: path.join(folder, file), name: `${name}/${file}`, project }));
}

/** Claude Code names a project by its path, with `-` for everything but letters and digits. */
export const dashed = (folder: string) => folder.replace(/[^a-z0-9]/gi, '-');

/** The Markdown files in `<projects>/<project>/memory/`, as Claude Code and Gemini CLI keep them. */
export function projectMemories(projects: string): OwnFile[] {
  return listFolder(projects).flatMap((project) =>
    memoriesIn(path.join(projects, project, 'memory'), `${project}/memory`, project),
  );
}
