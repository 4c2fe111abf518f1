import fs from 'node:fs';
import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import {
  findProject,
  isPrivate,
  namedProject,
  type Project,
  type ProjectFacts,
  type ProjectMode,
  projectOfFile,
  slugOf,
} from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { labelFolder, resolveFolder } from '#core/base/environment';
import { type JournalContext, loadJournalContext, requireProject } from '#core/model/records/open';
import { prepareJournal } from '#core/actions/journal/prepare';
import { writeMemory } from '#core/storage/memory/write';
import { realFolder } from '#core/model/projects/checkout';
import { localFilesOf, moveIntoMemory } from './publish';
import { checkedName, updateOwnFacts } from '#core/model/projects/registry';
import { placeOf, identifyFolder } from '#core/model/projects/resolve';
import { projectEvent, sharedFactsOf } from '#core/model/projects/shared-facts';
import { loadCatalogue } from '#core/model/sessions/sessions';
import { handoffTravels, setHandoffTravels } from '#core/model/records/travelling-handoffs';
import { syncSoon } from '#core/actions/sync/automatic';
import { log } from '#core/base/log';
import { withholdNow } from '#core/actions/sync/withhold/withhold';

function sharedOf({ snapshot }: JournalContext, name: string): ProjectFacts | undefined {
  return sharedFactsOf(snapshot.ledger).find((facts) => slugOf(facts.name) === slugOf(name));
}

function share(
  loaded: JournalContext,
  name: string,
  change: Partial<ProjectFacts>,
  summary: string,
  files: readonly string[] = [],
) {
  return writeMemory(loaded.context, async (draft) => {
    for (const file of files) draft.records.set(file, null);
    // With no `via`, undo passes over it: a change to a project is reversed by its opposite command.
    await draft.record({ ...projectEvent({ name, ...sharedOf(loaded, name), ...change }, summary), via: undefined });
    return { summary };
  });
}

async function saveFacts(
  { context }: JournalContext,
  name: string,
  change: Partial<ProjectFacts>,
  result = name,
): Promise<Project> {
  updateOwnFacts(context.environment, context.folder(), name, change);
  // This deletes the sessions of a project that is now ignored.
  await loadCatalogue(context);
  await prepareJournal(context);
  return requireProject(await loadJournalContext(context), result);
}

/** Other machines sync a project that only its records or its folder name, and that name is no secret any more. */
function isPublished({ journal, snapshot }: JournalContext, project: Project): boolean {
  if (isPrivate(project)) return false;
  const hasRecord = journal.records.some((record) => record.place === 'memory' && record.project === project.slug);
  return hasRecord || [...snapshot.committed.keys()].some((file) => projectOfFile(file) === project.slug);
}

async function startSharing(loaded: JournalContext, project: Project): Promise<void> {
  const { name, remotes, archived } = project;
  const shared = sharedOf(loaded, name);
  const files = localFilesOf(loaded, project);
  moveIntoMemory(loaded, files);
  if (shared?.mode !== 'synced' || files.length > 0 || remotes.some((remote) => !shared.remotes?.includes(remote)))
    await share(loaded, name, { mode: 'synced', remotes, archived }, `Sync the project ${name}`, files);
}

async function stopSharing(loaded: JournalContext, project: Project, mode: ProjectMode): Promise<void> {
  const { context } = loaded;
  const { name } = project;
  const shared = sharedOf(loaded, name);
  // This machine stops publishing even if the commit cannot be made.
  updateOwnFacts(context.environment, context.folder(), name, { mode });
  if (handoffTravels(loaded.snapshot.memory, project)) setHandoffTravels(loaded.snapshot.memory, project.slug, false);
  if (shared ? shared.mode !== mode : isPublished(loaded, project))
    await share(loaded, name, { mode }, `Make the project ${name} ${mode}`);
  // The next push checks again, and stops if it cannot keep the text here.
  await withholdNow(context).catch((error) => log(context.environment, 'keeping a project here', error));
}

async function applyMode(loaded: JournalContext, project: Project, mode: ProjectMode): Promise<Project> {
  await (isPrivate({ mode }) ? stopSharing(loaded, project, mode) : startSharing(loaded, project));
  return saveFacts(loaded, project.name, { mode });
}

export async function setMode(context: Context, name: string, mode: ProjectMode): Promise<Project> {
  const loaded = await loadJournalContext(context);
  return applyMode(loaded, requireProject(loaded, name), mode);
}

export async function setHandoff(context: Context, name: string, travels: boolean) {
  const loaded = await loadJournalContext(context);
  const project = requireProject(loaded, name);
  if (travels && isPrivate(project))
    throw new CoppiceError(
      'forbidden',
      `The project ${project.name} is ${project.mode}, so nothing of it leaves this machine.`,
      `To share it: coppice project set ${project.slug} synced`,
    );
  setHandoffTravels(loaded.snapshot.memory, project.slug, travels);
  // The next push checks again, and stops if it cannot keep the text here.
  if (!travels) await withholdNow(context).catch((error) => log(context.environment, 'keeping a handoff here', error));
  syncSoon(context);
  return { ...project, handoffTravels: travels };
}

export async function addProject(
  context: Context,
  input: { folder: string; name?: string; mode?: ProjectMode; keepsMode?: boolean },
): Promise<Project> {
  const { environment } = context;
  const loaded = await loadJournalContext(context);
  const folder = realFolder(resolveFolder(environment, input.folder));
  const label = labelFolder(environment, folder);
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new CoppiceError('not-found', `There is no folder at ${label}.`);
  const seen = identifyFolder(environment, context.folder(), folder);
  if (!seen)
    throw new CoppiceError(
      'bad-path',
      `${label} holds your home or lies in the memory, so it cannot be a project.`,
      'Name the folder of its code.',
    );
  const name = input.name === undefined ? seen.name : checkedName(input.name);
  const renames = seen.project && !findProject([seen.project], name);
  if (renames && seen.root === folder) {
    const hint = `To file it under another project: coppice project merge ${seen.project.slug} OTHER`;
    throw new CoppiceError('already-exists', `${label} is already the project ${seen.project.name}.`, hint);
  }
  // A name of its own makes a folder inside a repository, such as one package of many, a project.
  const place = placeOf({ ...seen, root: input.name === undefined || (seen.project && !renames) ? seen.root : folder });
  const known = findProject(loaded.projects, name);
  const project = known ?? namedProject(name, (renames ? seen.project : seen.around)?.mode);
  const mode = input.mode ?? project.mode;
  if (input.keepsMode && known?.chosen && mode !== known.mode) {
    const message = `${label} belongs to the project ${known.name}, which is already ${known.mode}.`;
    throw new CoppiceError('already-exists', message, `Add it as ${known.mode}, or change that on the project's page.`);
  }
  updateOwnFacts(environment, context.folder(), project.name, { ...place, ...(isPrivate({ mode }) && { mode }) });
  return applyMode(loaded, { ...project, remotes: unique([...project.remotes, ...place.remotes]) }, mode);
}

export async function archiveProject(context: Context, typed: string, archived: boolean): Promise<Project> {
  const loaded = await loadJournalContext(context);
  const { name, mode } = requireProject(loaded, typed);
  if (isPrivate({ mode })) return saveFacts(loaded, name, { archived });
  await share(loaded, name, { archived }, `${archived ? 'Archive' : 'Unarchive'} the project ${name}`);
  return saveFacts(loaded, name, { archived: undefined });
}

export async function mergeProjects(context: Context, typed: string, typedInto: string): Promise<Project> {
  const loaded = await loadJournalContext(context);
  const [project, into] = [requireProject(loaded, typed), requireProject(loaded, typedInto)];
  if (project === into) throw new CoppiceError('no-change', `${typed} and ${typedInto} are already one project.`);
  // A private project's name stays out of the repository, so such a merge holds on this machine only.
  if (isPrivate(project) || isPrivate(into)) return saveFacts(loaded, project.name, { mergedInto: into.slug });
  await share(loaded, project.name, { mergedInto: into.slug }, `Merge the project ${project.name} into ${into.name}`);
  return saveFacts(loaded, project.name, {});
}

export async function separateProject(context: Context, name: string): Promise<Project> {
  const loaded = await loadJournalContext(context);
  const holder = requireProject(loaded, name);
  if (holder.slug === slugOf(name))
    throw new CoppiceError('no-change', `${holder.name} has not been merged into another project.`);
  if (sharedOf(loaded, name)?.mergedInto)
    await share(loaded, name, { mergedInto: null }, `Separate the project ${name} from ${holder.name}`);
  return saveFacts(loaded, name, { mergedInto: null });
}
