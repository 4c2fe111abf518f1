import type { LocalEntry, scopesMethods } from '#shared/contract/scopes';
import { findProject, projectOfFile } from '#shared/journal/project';
import type { Context, Handlers } from '#core/base/context';
import { locateLocalFile } from '#core/storage/memory/local-files';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { readLocalFiles } from '#core/model/scopes/local-entries';
import { readScopes } from '#core/model/scopes/read-scopes';
import { machinesSeen } from '#core/actions/sync/machines';
import { moveEntries } from './move';
import { suggestMoves } from './suggest';

async function listScopes(context: Context) {
  const snapshot = await readSnapshot(context);
  const machines = snapshot.head ? await machinesSeen(snapshot.memory, [snapshot.head]) : [];
  return (await readScopes(context, snapshot)).choices(machines.map(({ name }) => name));
}

function listLocalEntries(snapshot: Snapshot): LocalEntry[] {
  const { memory } = snapshot;
  const projects = readProjects(memory.environment, memory.folder);
  return readLocalFiles(snapshot).flatMap(({ path, entries }) => {
    const slug = projectOfFile(path) ?? '';
    const project = findProject(projects, slug)?.slug ?? slug;
    return entries.map(({ id, text }) => ({ id, text, project, path: locateLocalFile(memory, path) }));
  });
}

export const handlers: Handlers<typeof scopesMethods> = {
  'scopes.list': listScopes,
  'scopes.move': (context, { ids, to }) => moveEntries(context, ids, to),
  'scopes.suggestions': async (context) => suggestMoves(context, await readSnapshot(context)),
  'scopes.localEntries': async (context) => listLocalEntries(await readSnapshot(context)),
};
