import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '#shared/collections';
import { projectOfFile, slugOf } from '#shared/journal/project';
import { type NoteFile, notesFrom, type ProjectNote } from '#shared/journal/project-notes';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { INDEX_VERSION, readSealed, saveSealed } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { listFolder } from '#core/base/disk';
import { loadMachine } from '#core/base/machine';
import { readRoles } from '#core/model/roles/read-roles';
import type { AgentsState } from '../state';
import { notesFile, notesFolder, type PreparedNotes } from './read-notes';

/** The resume text has it already. */
const RUNBOOK = /(?:^|\/)projects\/[^/]+\/runbook\.md$/i;

type Chosen = Pick<NoteFile, 'file' | 'client'>;

/** By project, the files that its sessions on this machine are given. */
async function chooseFiles({ context, environment, snapshot, live }: AgentsState): Promise<Map<string, Chosen[]>> {
  const paths = live.paths.filter(
    (file) => isMarkdown(file) && projectOfFile(file) && !RUNBOOK.test(file) && !file.startsWith('clients/'),
  );
  if (paths.length === 0) return new Map();
  const roles = await readRoles(context, snapshot);
  const here = slugOf(loadMachine(environment).name);
  const chosen = paths.flatMap((file) => {
    const { client, owner, machine = here } = roles.audience(file);
    return /^(?:loaded|notes)$/.test(roles.of(file).role) && !owner && slugOf(machine) === here ? { file, client } : [];
  });
  return groupBy(chosen, ({ file }) => projectOfFile(file)!);
}

async function readChosen({ live, setup }: AgentsState, chosen: readonly Chosen[]): Promise<ProjectNote[]> {
  const files = new Map<string, NoteFile>();
  for (const { file, client } of chosen) {
    const real = await live.resolve(file);
    const text = real && (await live.read(real));
    if (real && text && (!files.has(real) || !client))
      files.set(real, { file: real, path: path.join(setup.memory, real), text, client });
  }
  return notesFrom([...files.values()]);
}

/** The notes that the memory has under these slugs, as agents may see them. */
export async function gatherNotes(state: AgentsState, slugs: readonly string[]): Promise<ProjectNote[]> {
  const chosen = await chooseFiles(state);
  return (await Promise.all(slugs.map((slug) => readChosen(state, chosen.get(slug) ?? [])))).flat();
}

/** Leaves each project's notes for the start hook, which cannot afford to open the repository. */
export async function prepareNotes(state: AgentsState): Promise<void> {
  const { environment, setup, snapshot, live } = state;
  const projects = await chooseFiles(state);
  const folder = notesFolder(environment, setup.memory);
  for (const name of listFolder(folder))
    if (name.endsWith('.json') && !projects.has(path.parse(name).name.normalize()))
      fs.rmSync(path.join(folder, name), { force: true });
  for (const [slug, chosen] of projects) {
    const versions = [];
    for (const { file } of chosen) {
      const real = (await live.resolve(file)) ?? file;
      versions.push(live.withheld.includes(real) ? await live.read(real) : snapshot.committed.get(real)?.id);
    }
    const key = digest(JSON.stringify([INDEX_VERSION, setup.memory, chosen, versions]));
    const file = notesFile(environment, setup.memory, slug);
    if (readSealed<PreparedNotes>(file)?.key !== key) saveSealed(file, { key, notes: await readChosen(state, chosen) });
  }
}
