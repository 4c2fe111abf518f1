import { stampOf } from '#shared/journal/write-crystal';
import { baseName } from '#shared/markdown/file-kinds';
import type { Context } from '../context';
import { saveCache } from '../memory/cache';
import { announceProjects } from '../projects/publish';
import { recordsOf } from './gather';
import { materialOf } from './material';
import { openDesk } from './open';
import { preparedFile, type PreparedResume } from './prepared-resume';
import { endDeadRuns } from './runs';

/** A checkpoint is named some time before its file appears. */
const SLACK_MS = 60_000;

/** Does ahead of time what hooks cannot afford: each project's resume material, and what the ledger has yet to be told. */
export async function prepareJournal(context: Context): Promise<void> {
  const { environment } = context;
  const stamp = stampOf(new Date(environment.now().getTime() - SLACK_MS));
  const desk = await openDesk(context);
  announceProjects(desk);
  endDeadRuns(environment, context.folder());
  for (const project of desk.projects.filter(({ mode }) => mode !== 'ignored')) {
    const paths = recordsOf(desk.journal, project.slug).map(({ crystal }) => crystal.path);
    const prepared: PreparedResume = {
      ...(await materialOf(desk, project)),
      stamp,
      seen: paths.filter((file) => baseName(file) > stamp),
    };
    saveCache(preparedFile(environment, context.folder(), project.slug), prepared);
  }
}
