import fs from 'node:fs';
import path from 'node:path';
import { unique } from '#shared/collections';
import { type AgentName, agentNames } from '#shared/contract/agent-names';
import type { BriefFile, BriefPreview, BriefTicks } from '#shared/contract/agents';
import type { FileRole } from '#shared/contract/roles';
import { isGuarded } from '#shared/format/paths';
import { estimateTokens } from '#shared/health/budget/tokens';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { briefFiles } from '#shared/roles/brief-files';
import { inferRole } from '#shared/roles/infer';
import { type Grounds, settledRoles } from '#shared/roles/loading';
import type { Context } from '#core/base/context';
import { readText } from '#core/base/disk';
import { readRoles } from '#core/model/roles/read-roles';
import { setupOrDefault } from '../setup-record';
import { readAgentsState } from '../state';
import { chosenFolder, holdings } from '../survey';
import { joinFiles } from './compose';
import type { LiveFiles } from './live-files';
import { readGrounds, readStateGrounds } from './roots';
import { withTicks } from './ticks';

/** A list that is longer than this is no longer one to tick. */
const MOST_OFFERED = 200;

interface Source {
  readonly live: LiveFiles;
  readonly grounds: Grounds;
  readonly roleOf: (file: string) => FileRole;
}

function listFiles(top: string, folder = ''): string[] {
  return fs
    .readdirSync(path.join(top, folder), { withFileTypes: true })
    .filter(({ name }) => name !== '.git' && name !== 'node_modules')
    .flatMap((item) =>
      item.isDirectory() ? listFiles(top, `${folder}${item.name}/`) : item.isFile() ? folder + item.name : [],
    );
}

/** A folder that set-up has yet to make a repository has no history, so its paths alone decide. */
async function readPlainFolder({ environment }: Context, folder: string): Promise<Source> {
  const paths = listFiles(folder).sort();
  const resolve = async (file: string) => (paths.includes(file) ? file : null);
  const live = { paths, resolve, read: async (file: string) => readText(path.join(folder, file)), withheld: [] };
  const grounds = await readGrounds(environment, live, new Map());
  const settled = settledRoles(grounds);
  const evidence = { outline: () => null, linkedFrom: () => undefined, changesWithMemory: () => false };
  return { live, grounds, roleOf: (file) => settled(file) ?? inferRole(grounds.layout, evidence, file) };
}

async function readRepository(context: Context, memory: string): Promise<Source> {
  const state = await readAgentsState(context, { ...setupOrDefault(context.environment, memory), memory });
  const roles = await readRoles(context, state.snapshot);
  return { live: state.live, grounds: await readStateGrounds(state), roleOf: roles.of };
}

/** What these agents would load with these ticks, and what else could be ticked. Writes nothing. */
export async function previewBrief(
  context: Context,
  choices: { readonly folder?: string; readonly agents?: readonly AgentName[]; readonly ticks: BriefTicks },
): Promise<BriefPreview> {
  const folder = chosenFolder(context, choices.folder);
  const holds = holdings(context.environment, folder);
  if (holds === 'nothing') return { files: [], unlisted: 0, tokens: [] };
  const { live, grounds, roleOf } = await (holds === 'files'
    ? readPlainFolder(context, folder)
    : readRepository(context, folder));
  const agents = choices.agents?.length ? choices.agents : agentNames;
  const [rootsBefore, rootsOf] = [grounds.config, withTicks(grounds, live.paths, choices.ticks)].map((config) =>
    briefFiles({ ...grounds, config }, live.paths),
  );
  const briefs = await Promise.all(
    agents.map(async (agent) => {
      const roots = rootsOf!(agent);
      return { agent, roots, ...(await joinFiles(context.environment, folder, live, roots)) };
    }),
  );

  // The order does not depend on the ticks, so that a row stays where it was clicked.
  const pages = live.paths.filter((file) => isMarkdown(file) && isGuarded(file) && !file.startsWith('clients/'));
  const having = (...roles: string[]) => roles.flatMap((role) => pages.filter((file) => roleOf(file).role === role));
  const memory = unique([...agents.flatMap((agent) => rootsBefore!(agent)), ...having('loaded', 'notes')]);
  const offered = memory.length > 0 ? memory : having('document', 'record');
  const listed = unique([...offered.slice(0, MOST_OFFERED), ...briefs.flatMap(({ sources }) => Object.keys(sources))]);
  const files: BriefFile[] = [];
  for (const file of listed) {
    const real = await live.resolve(file);
    // A link is listed as the file that it leads to.
    if (real !== file) continue;
    const readers = briefs.filter(({ sources }) => Object.hasOwn(sources, file));
    const isImported = readers.length > 0 && !readers.some(({ roots }) => roots.includes(file));
    const { role, why, corrected } = roleOf(file);
    files.push({
      file,
      why: isImported && role !== 'loaded' ? 'Another file of the brief imports it.' : why,
      tokens: estimateTokens((await live.read(file)) ?? ''),
      agents: readers.map(({ agent }) => agent),
      fixed: isImported || corrected !== undefined,
    });
  }
  return {
    files,
    unlisted: offered.filter((file) => !listed.includes(file)).length,
    tokens: briefs.map(({ agent, text }) => ({ agent, tokens: estimateTokens(text) })),
  };
}
