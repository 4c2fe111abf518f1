import { matching } from '#shared/roles/patterns';
import { type Environment, labelFolder } from '#core/base/environment';
import { isSkillNamed, skillsIn } from '../wanted-files';
import type { AgentsState } from '../state';
import { readTemplate } from '../profiles/template';
import type { Installation } from '../setup-record';
import type { LiveFiles } from './live-files';
import { findUsualRoots } from './roots';
import { type Brief, flatten, resolveInMemory } from '#core/model/roles/flatten';

/** Stands for a client's earlier instructions among a brief's sources. No file can have this path. */
export const EARLIER = '/earlier';

export const OPENING =
  "This is the person's shared memory, joined into one file by Coppice. To change it, use the `propose` tool of the coppice MCP server with the name of the file.\n";

async function findRoots(state: AgentsState, { agent, profile }: Installation): Promise<string[]> {
  if (!profile?.template) return findUsualRoots(state, agent);
  const { live } = state;
  const { file, files } = await readTemplate(live, profile.template);
  return [file, ...matching(live.paths, files)];
}

export async function skillsFor({ live, setup }: AgentsState, { profile }: Installation): Promise<string[]> {
  const named = profile?.template ? (await readTemplate(live, profile.template)).skills : null;
  return skillsIn(setup.memory).filter((skill) => named?.some((name) => isSkillNamed(skill, name)) ?? true);
}

/** Joins files of the memory at `folder`, with their imports, into a brief that has `earlier` as its last section. */
export async function joinFiles(
  environment: Environment,
  folder: string,
  live: LiveFiles,
  roots: readonly string[],
  earlier = '',
): Promise<Brief> {
  const named = resolveInMemory([folder, labelFolder(environment, folder), '~/.agents']);
  const real = new Map<string, string | null>();
  const texts = new Map<string, string | null>([[EARLIER, earlier || null]]);
  // Flattening cannot wait for a blob, so it runs again until it has asked for nothing new.
  for (let wanted = new Set(roots); ;) {
    for (const file of wanted) {
      const target = await live.resolve(file);
      real.set(file, target);
      if (target) texts.set(target, await live.read(target));
    }
    wanted = new Set();
    const brief = flatten(OPENING, [...roots.flatMap((file) => real.get(file) ?? []), EARLIER], {
      read: (file) => texts.get(file) ?? null,
      label: (file) => (file === EARLIER ? '[Earlier instructions on this machine]' : `[${file}]`),
      resolve(from, target) {
        const file = from === EARLIER ? null : named(from, target);
        if (file !== null && !real.has(file)) wanted.add(file);
        return (file && real.get(file)) || null;
      },
    });
    if (wanted.size === 0) return brief;
  }
}

/** The brief that an installation should have now. */
export async function composeBrief(state: AgentsState, installation: Installation, earlier = ''): Promise<Brief> {
  const { live, setup, context } = state;
  return joinFiles(context.environment, setup.memory, live, await findRoots(state, installation), earlier);
}
