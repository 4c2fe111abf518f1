import type { gardenMethods } from '#shared/contract/garden';
import type { Handlers } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import { holdsDemo } from '#core/storage/memory/demo-marker';
import { loadFirstPlants, loadPlants } from './plants';
import { loadView } from './view';

// The first picture needs only the plants, so the detectors and all else load on first use.
const budgetPreview = () => import('./budget-preview');
const find = () => import('./find');
const projectBeds = () => import('./project-beds');

export const handlers: Handlers<typeof gardenMethods> = {
  'garden.plants': loadPlants,
  'garden.firstPlants': loadFirstPlants,
  'garden.vitals': async (context, wanted) => (await import('./entry-status')).loadEntryStatus(context, wanted),
  'garden.activity': async (context) => (await import('./activity')).busyDays(context),
  'garden.entries': async (context, { file }) => (await import('./listing')).listEntries(context, file),
  'garden.entry': async (context, { day, id }) =>
    (await import('./detail')).loadDetail(context, await loadView(context, day), id),
  'garden.relief': async (context, { ids }) => (await budgetPreview()).previewBudgets(context, ids),
  'garden.briefPreview': async (context, { ids }) => (await budgetPreview()).previewBrief(context, ids),
  'garden.pruneCandidates': async (context, { by, file }) =>
    (await import('./prune-candidates')).loadPruneCandidates(context, by, file),
  'garden.projectPlants': async (context, wanted) => (await projectBeds()).loadProjectPlants(context, wanted),
  'garden.projectVitals': async (context, wanted) => (await projectBeds()).loadProjectVitals(context, wanted),
  'garden.projectEntry': async (context, { id }) => (await projectBeds()).loadProjectEntry(context, id),
  'garden.projectEntries': async (context, { project, file }) =>
    (await projectBeds()).listProjectEntries(context, project, file),

  async 'garden.find'(context, { day, words }) {
    const ofProjects = day ? [] : await (await projectBeds()).loadProjectFiles(context);
    const files = [...(await loadView(context, day)).files, ...ofProjects];
    return (await find()).findWords({ files }, words).map(({ id }) => id);
  },

  async 'garden.successors'(context, { id, words }) {
    const { loadFlags } = await import('#core/actions/health/flags');
    const view = await loadView(context);
    const flags = (await loadFlags(context, view.snapshot)).get(id) ?? [];
    return (await find()).successorsOf(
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
