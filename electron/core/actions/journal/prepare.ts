import { isRecorded, namedProject, type Project } from '#shared/journal/project';
import { stampOf } from '#shared/journal/write-crystal';
import { baseName } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { INDEX_VERSION, readSealed, saveSealed, storedAnswer } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { announceProjects } from '#core/model/projects/announce';
import { decisionsAt } from './decisions';
import { recordsOf } from '#core/model/records/gather';
import { gatherMaterial } from './material';
import { type JournalContext, loadJournalContext } from '#core/model/records/open';
import { unpackHandoffs } from '#core/model/records/travelling-handoffs';
import { NEWCOMER, preparedFile, type PreparedResume } from './prepared-resume';
import { type PreparedRecall, recallFile } from './prepared-recall';
import { gatherRecollections } from './recall-material';
import { runbookFiles } from './runbook';
import { endDeadRuns } from './runs';

/** A checkpoint is named some time before its file appears. */
const SLACK_MS = 60_000;

/** Every commit is followed by a preparation, and few commits touch what any one project's resume is made from. */
async function computeKey(loaded: JournalContext, project: Project): Promise<string> {
  const { snapshot, local, journal } = loaded;
  const records = storedAnswer(snapshot.memory, `journal-${digest(project.slug)}`, journal.key, () =>
    digest(
      recordsOf(journal, project.slug)
        .map(({ source, hash, lifecycle }) => source + hash + lifecycle.state)
        .join(),
    ),
  );
  const runbooks = runbookFiles(snapshot, project).map((file) => snapshot.committed.get(file)?.id);
  const marks = [snapshot.ledger, local].flatMap((ledger) =>
    ['journal-mark', 'schedule'].flatMap((kind) => ledger.activeEvents(kind)),
  );
  const decisions = (await decisionsAt(loaded, null)).map(({ id, status, proposal, text }) => [
    id,
    status,
    proposal,
    text,
  ]);
  return digest(JSON.stringify([INDEX_VERSION, project, records, runbooks, marks.map(({ id }) => id), decisions]));
}

/** Does ahead of time what hooks cannot afford: each project's resume material, and what the ledger has yet to be told. */
export async function prepareJournal(context: Context): Promise<void> {
  const { environment } = context;
  const stamp = stampOf(new Date(environment.now().getTime() - SLACK_MS));
  const loaded = await loadJournalContext(context);
  announceProjects(context, loaded.snapshot);
  unpackHandoffs(loaded.snapshot.memory, loaded.projects);
  endDeadRuns(environment, context.folder());
  const newcomer = { ...namedProject(NEWCOMER), slug: NEWCOMER };
  for (const project of [...loaded.projects.filter(isRecorded), newcomer]) {
    const file = preparedFile(environment, context.folder(), project.slug);
    const key = await computeKey(loaded, project);
    if (readSealed<PreparedResume>(file)?.key === key) continue;
    const paths = recordsOf(loaded.journal, project.slug).map(({ crystal }) => crystal.path);
    const progress = { stamp, seen: paths.filter((path) => baseName(path) > stamp) };
    const recallable: PreparedRecall = { items: await gatherRecollections(loaded, project), ...progress };
    saveSealed(recallFile(environment, context.folder(), project.slug), recallable);
    // This file holds the key, so it is written last.
    const prepared: PreparedResume = { ...(await gatherMaterial(loaded, project)), key, ...progress };
    saveSealed(file, prepared);
  }
}
