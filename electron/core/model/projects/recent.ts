import path from 'node:path';
import { CRYSTALS_FOLDER } from '#shared/format/paths';
import type { Crystal } from '#shared/journal/crystal';
import { findProject, type Project } from '#shared/journal/project';
import { listFolder } from '#core/base/disk';
import { readCrystalFile } from './crystal-file';

const LOOK_BACK = 25;

/** A project's newest checkpoint that passes a test. Only recent files are read, for hooks' sake. */
export function recentCheckpoint(root: string, project: Project, passes = (_crystal: Crystal) => true): Crystal | null {
  const checkpoints = `${CRYSTALS_FOLDER}/checkpoints`;
  const names = listFolder(path.join(root, checkpoints)).filter((name) => name.endsWith('.md'));
  for (const name of names.slice(-LOOK_BACK).reverse()) {
    const { crystal } = readCrystalFile(root, `${checkpoints}/${name}`);
    if (findProject([project], crystal.project ?? '') && passes(crystal)) return crystal;
  }
  return null;
}
