import path from 'node:path';
import { listFolder } from '#core/base/disk';
import type { OwnFile } from './client';

/** The Markdown files in a folder, each named below `name`. */
export function memoriesIn(folder: string, name: string, project?: string): OwnFile[] {
  return listFolder(folder)
    .filter((file) => /\.md$/i.test(file))
    .map((file) => ({ path: path.join(folder, file), name: `${name}/${file}`, project }));
}

/** The Markdown files in `<projects>/<project>/memory/`, as Claude Code and Gemini CLI keep them. */
export function projectMemories(projects: string): OwnFile[] {
  return listFolder(projects).flatMap((project) =>
    memoriesIn(path.join(projects, project, 'memory'), `${project}/memory`, project),
  );
}
