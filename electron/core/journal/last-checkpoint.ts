import path from 'node:path';
import { CRYSTALS_FOLDER } from '#shared/journal/crystal';
import { findProject, type Project } from '#shared/journal/project';
import { listFolder } from '../disk';
import type { Environment } from '../environment';
import { readCrystalFile } from './crystal-file';
import { localRoot } from './places';

const LOOK_BACK = 25;

/** When an agent or a person last wrote a checkpoint for the project. Only recent files are read, for hooks' sake. */
export function lastCheckpointAt(environment: Environment, folder: string, project: Project): string | null {
  const root = project.mode === 'synced' ? folder : localRoot(environment, folder);
  const checkpoints = `${CRYSTALS_FOLDER}/checkpoints`;
  const names = listFolder(path.join(root, checkpoints)).filter((name) => name.endsWith('.md'));
  for (const name of names.slice(-LOOK_BACK).reverse()) {
    const { crystal } = readCrystalFile(root, `${checkpoints}/${name}`);
    if (crystal.origin === 'manual' && findProject([project], crystal.project ?? '')) return crystal.at;
  }
  return null;
}
