import { dayOf } from '#shared/journal/days';
import { foldNotes } from '#shared/journal/notes';
import { prepareRecall, recall, type Recollection, recordOfNote } from '#shared/recall/recall';
import { readSealed } from '#core/base/cache';
import type { Environment } from '#core/base/environment';
import { localRoot } from '#core/model/projects/places';
import type { ResolvedProject } from '#core/model/projects/resolve';
import { NEWCOMER, preparedFile, type Progress, unseenMentions } from './prepared-resume';

/** Apart from the resume material, so that the start hook need not read it. */
export interface PreparedRecall extends Progress {
  readonly items: readonly Recollection[];
}

export const recallFile = (environment: Environment, folder: string, slug: string) =>
  preparedFile(environment, folder, `${slug}.recall`);

/** The texts that bear on a prompt, the best first: from what was prepared earlier, and from the checkpoints since. */
export function readRecall(
  environment: Environment,
  folder: string,
  project: ResolvedProject,
  prompt: string,
): string[] {
  const stored = (slug: string) => readSealed<PreparedRecall>(recallFile(environment, folder, slug));
  const prepared = stored(project.slug) ?? { stamp: '', seen: [], items: stored(NEWCOMER)?.items ?? [] };
  const mentions = unseenMentions([folder, localRoot(environment, folder)], project, prepared);
  const fresh = foldNotes([], mentions).flatMap((note) => recordOfNote(note) ?? []);
  const today = dayOf(environment.now());
  const items = [...prepareRecall(fresh), ...prepared.items].filter(({ lastDay = today }) => lastDay >= today);
  return items.length > 0 ? [...new Set(recall(items, prompt).map(({ text }) => text))] : [];
}
