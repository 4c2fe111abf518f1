import { agentTitles, isAgentName } from '#shared/contract/agent-names';
import { skillOf } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { isSameFile } from '#core/base/paths';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Roles } from '#core/model/roles/read-roles';
import { storedBriefs } from './brief/store';
import { readSetup } from './setup-record';

export interface Readers {
  /** The names of the agents on this machine that read the file. */
  readonly agents: string[];
  /** Whether it is loaded in every session, by them or by any agent that would be set up. */
  readonly loaded: boolean;
}

export function readersOf(
  { environment }: Pick<Context, 'environment'>,
  snapshot: Snapshot,
  roles: Roles,
): (file: string) => Readers {
  const setup = readSetup(environment);
  const own =
    setup && isSameFile(setup.memory, snapshot.memory.folder)
      ? setup.installations.filter(({ profile }) => !profile)
      : [];
  const briefs = own.map(({ id, agent }) => ({
    agent,
    sources: storedBriefs(environment, id).generations[0]?.sources ?? {},
  }));
  return (file) => {
    const [top, client] = file.split('/');
    const loaded = roles.of(file).role === 'loaded';
    if (top === 'clients' && isAgentName(client)) return { agents: [agentTitles[client]], loaded };
    const loading = briefs.filter(
      ({ agent, sources }) => roles.inBrief(agent).has(file) || Object.hasOwn(sources, file),
    );
    return {
      agents: (skillOf(file) ? briefs : loading).map(({ agent }) => agentTitles[agent]),
      loaded: loaded || loading.length > 0,
    };
  };
}
