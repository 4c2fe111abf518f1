import { compareText, groupBy } from '#shared/collections';
import type { projectsMethods, ProjectSummary } from '#shared/contract/projects';
import { isPrivate } from '#shared/journal/project';
import type { Handlers } from '#core/base/context';
import { textField } from '#core/model/projects/local-ledger';
import { type JournalContext, filedUnder, loadJournalContext } from '#core/model/records/open';
import { handoffTravels } from '#core/model/records/travelling-handoffs';
import { addProject, archiveProject, mergeProjects, separateProject, setHandoff, setMode } from './change';
import { localFilesOf } from './publish';
import { defaultMode, setDefaultMode } from '#core/model/projects/registry';

function summariesOf(loaded: JournalContext): ProjectSummary[] {
  const slugFor = filedUnder(loaded);
  const records = groupBy(loaded.journal.records, ({ project }) => project);
  const runs = [loaded.snapshot.ledger, loaded.local].flatMap((ledger) => ledger.activeEvents('run-start'));
  const lastRuns = new Map(
    runs.sort((a, b) => compareText(a.id, b.id)).map((run) => [slugFor(textField(run, 'project')), run.at]),
  );
  return loaded.projects.map((project) => {
    const own = records.get(project.slug) ?? [];
    return {
      ...project,
      checkpoints: own.filter(({ crystal }) => crystal.kind === 'checkpoint').length,
      crystals: own.filter(({ crystal }) => crystal.kind === 'session').length,
      localRecords: isPrivate(project) ? localFilesOf(loaded, project).length : 0,
      handoffTravels: handoffTravels(loaded.snapshot.memory, project),
      lastActive: [own[0]?.at ?? '', lastRuns.get(project.slug) ?? ''].sort()[1] || null,
    };
  });
}

export const handlers: Handlers<typeof projectsMethods> = {
  'projects.list': async (context) => ({
    projects: summariesOf(await loadJournalContext(context)).sort(
      (a, b) => Number(a.archived) - Number(b.archived) || compareText(b.lastActive ?? '', a.lastActive ?? ''),
    ),
    defaultMode: defaultMode(context.environment, context.folder()),
  }),
  'projects.add': addProject,
  'projects.set': (context, { name, mode }) => setMode(context, name, mode),
  'projects.setHandoff': (context, { name, travels }) => setHandoff(context, name, travels),
  'projects.archive': (context, { name, archived }) => archiveProject(context, name, archived),
  'projects.merge': (context, { name, into }) => mergeProjects(context, name, into),
  'projects.separate': (context, { name }) => separateProject(context, name),
  'projects.setDefault': ({ environment, folder }, { mode }) => {
    setDefaultMode(environment, folder(), mode);
    return { mode };
  },
};
