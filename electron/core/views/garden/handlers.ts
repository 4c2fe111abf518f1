import type { gardenMethods } from '#shared/contract/garden';
import type { Handlers } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import { holdsDemo } from '#core/storage/memory/demo-marker';
import { loadFlags } from '#core/actions/health/flags';
import { busyDays } from './activity';
import { previewBrief, previewBudgets } from './budget-preview';
import { loadDetail } from './detail';
import { loadEntryStatus } from './entry-status';
import { findWords, successorsOf } from './find';
import { listEntries } from './listing';
import { loadPlants } from './plants';
import { loadPruneCandidates } from './prune-candidates';
import { loadView } from './view';

const projectBeds = () => import('./project-beds');

export const handlers: Handlers<typeof gardenMethods> = {
  'garden.plants': loadPlants,
  'garden.vitals': loadEntryStatus,
  'garden.activity': busyDays,
  'garden.entries': (context, { file }) => listEntries(context, file),
  'garden.entry': async (context, { day, id }) => loadDetail(context, await loadView(context, day), id),
  'garden.relief': (context, { ids }) => previewBudgets(context, ids),
  'garden.briefPreview': (context, { ids }) => previewBrief(context, ids),
  'garden.pruneCandidates': (context, { by, file }) => loadPruneCandidates(context, by, file),
  'garden.projectPlants': async (context, wanted) => (await projectBeds()).loadProjectPlants(context, wanted),
  'garden.projectVitals': async (context, wanted) => (await projectBeds()).loadProjectVitals(context, wanted),
  'garden.projectEntry': async (context, { id }) => (await projectBeds()).loadProjectEntry(context, id),
  'garden.projectEntries': async (context, { project, file }) =>
    (await projectBeds()).listProjectEntries(context, project, file),

  async 'garden.find'(context, { day, words }) {
    const ofProjects = day ? [] : await (await projectBeds()).loadProjectFiles(context);
    const files = [...(await loadView(context, day)).files, ...ofProjects];
    return findWords({ files }, words).map(({ id }) => id);
  },

  async 'garden.successors'(context, { id, words }) {
    const view = await loadView(context);
    const flags = (await loadFlags(context, view.snapshot)).get(id) ?? [];
    return successorsOf(
      view,
      id,
      words,
      flags.map(({ other }) => other),
    );
  },

  async 'garden.demo'(context, input) {
    const { writeDemo } = await import('#core/actions/demo/write-demo');
    const folder = resolveFolder(context.environment, input.folder);
    const inApp = context.host !== 'cli';
    // Someone who tries the demo a second time gets it as they left it.
    if (!inApp || !holdsDemo(folder)) await writeDemo(context, folder);
    if (inApp) context.switchTo(folder);
    return { folder };
  },
};
