import type { AgentName } from '#shared/contract/agent-names';
import { parseConfig } from '#shared/format/config';
import { CONFIG_FILE } from '#shared/format/paths';
import { baseName } from '#shared/markdown/file-kinds';
import { briefFiles } from '#shared/roles/brief-files';
import type { Corrections } from '#shared/roles/corrections';
import { layoutOf } from '#shared/roles/layout';
import { type Grounds, isRule } from '#shared/roles/loading';
import { attachedTo } from '#shared/remembering';
import type { Environment } from '#core/base/environment';
import { readOwnMachine } from '#core/model/roles/own-machine';
import { correctionsIn, readRoleEvents } from '#core/model/roles/corrections';
import type { AgentsState } from '../state';
import type { LiveFiles } from './live-files';

/** What decides the briefs, from the files that agents may see. An edit that waits for review has no say in it. */
export async function readGrounds(
  environment: Environment,
  live: LiveFiles,
  corrections: Corrections,
): Promise<Grounds> {
  const layout = layoutOf(live.paths);
  const rules = new Map<string, string | null>();
  for (const file of live.paths) if (isRule(layout, file)) rules.set(file, await live.read(file));
  const { config } = parseConfig(await live.read(CONFIG_FILE));
  return {
    layout,
    corrections,
    config,
    machine: readOwnMachine(environment, live.paths),
    textOf: (file) => rules.get(file) ?? null,
  };
}

export const readStateGrounds = attachedTo(async ({ context, snapshot, live }: AgentsState) =>
  readGrounds(context.environment, live, correctionsIn(await readRoleEvents(context, snapshot))),
);

/** The files that a client's brief starts from. */
export async function findUsualRoots(state: AgentsState, agent: AgentName): Promise<string[]> {
  return briefFiles(await readStateGrounds(state), state.live.paths)(agent);
}

/** The file that takes instructions which have no other place. */
export async function findMainFile(state: AgentsState, agent: AgentName): Promise<string> {
  const known = [
    ...(await findUsualRoots(state, agent)),
    ...state.snapshot.gardenPaths.filter((file) => !file.includes('/')),
  ];
  return known.find((file) => baseName(file).toLowerCase() === 'agents.md') ?? 'AGENTS.md';
}
