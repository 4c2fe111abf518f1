import path from 'node:path';
import { CRYSTALS_FOLDER } from '#shared/format/paths';
import { risksOf } from '#shared/safety/risks';
import { findSecretShapes } from '#shared/safety/secret-shapes';
import { foldNotes, type Mention } from '#shared/journal/notes';
import { findProject, isRecorded } from '#shared/journal/project';
import { composeResume, type ResumeMaterial } from '#shared/journal/resume';
import { listFolder } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import { readSealed } from '#core/base/cache';
import type { ResolvedProject } from '#core/model/projects/resolve';
import { readCrystalFile } from '#core/model/projects/crystal-file';
import { localRoot } from '#core/model/projects/places';

/** How far into the journal some prepared material reaches. */
export interface Progress {
  /** Files whose names sort after this may be newer than the material. */
  readonly stamp: string;
  /** The paths of those that are not. */
  readonly seen: readonly string[];
}

export interface PreparedResume extends ResumeMaterial, Progress {
  /** Changes with anything that the material was made from. */
  readonly key?: string;
}

const UNSEEN_LIMIT = 60;
/** Stands for any project that has not been seen yet. No name gives this slug. */
export const NEWCOMER = '_new';

export function preparedFile(environment: Environment, folder: string, slug: string): string {
  return path.join(foldersOfMemory(environment, folder).state, 'resume', `${slug}.json`);
}

export function isSafe(text: string): boolean {
  return risksOf(text).length === 0 && findSecretShapes(text).length === 0;
}

/** The project's checkpoints that are newer than some prepared material, oldest first. */
export function unseenMentions(
  roots: readonly string[],
  project: ResolvedProject,
  { stamp, seen }: Progress,
): Mention[] {
  const files = roots.flatMap((root) =>
    ['checkpoints', 'sessions'].flatMap((kind) =>
      listFolder(path.join(root, CRYSTALS_FOLDER, kind))
        .filter((name) => name > stamp && /^\d{8}T.*\.md$/.test(name))
        .slice(-UNSEEN_LIMIT)
        .map((name) => ({ root, file: `${CRYSTALS_FOLDER}/${kind}/${name}` })),
    ),
  );
  return files
    .filter(({ file }) => !seen.includes(file))
    .map(({ root, file }) => readCrystalFile(root, file).crystal)
    .filter((crystal) => crystal.at && findProject([project], crystal.project ?? ''))
    .map((crystal) => ({
      source: crystal.path,
      at: crystal.at!,
      crystal,
      lines: crystal.lines.filter(({ text }) => isSafe(text)),
    }))
    .sort((a, b) => (a.at < b.at ? -1 : 1));
}

export function resumeText(
  environment: Environment,
  project: ResolvedProject,
  material: ResumeMaterial,
  lead?: string,
) {
  const { branch, commit } = project.checkout ?? {};
  return composeResume(material, { project: project.name, now: environment.now(), branch, commit, lead });
}

/** The resume text for a hook: what was prepared earlier, and the checkpoints since. Empty if there is nothing to say. */
export function readResume(environment: Environment, folder: string, project: ResolvedProject, lead?: string): string {
  if (!isRecorded(project)) return '';
  const stored = (slug: string) => readSealed<PreparedResume>(preparedFile(environment, folder, slug));
  const prepared = stored(project.slug) ?? {
    stamp: '',
    seen: [],
    runbook: [],
    decisions: stored(NEWCOMER)?.decisions ?? [],
    notes: [],
  };
  const mentions = unseenMentions([folder, localRoot(environment, folder)], project, prepared);
  return resumeText(environment, project, { ...prepared, notes: foldNotes(prepared.notes, mentions) }, lead);
}
