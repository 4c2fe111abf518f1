import path from 'node:path';
import { listFolder } from '#core/base/disk';
import type { OwnFile } from './client';

/** The Markdown files in `<projects>/<project>/memory/`, as Claude Code and Gemini CLI keep them. */
export function projectMemories(projects: string): OwnFile[] {
  return listFolder(projects).flatMap((project) => {
    const folder = path.join(projects, project, 'memory');
    return listFolder(folder)
      .filter((name) => /\.md$/i.test(name))
      .map((name) => ({ path: path.join(folder, name), name: `${project}/memory/${name}`, project }));
  });
}
