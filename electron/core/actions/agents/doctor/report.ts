import { type AgentName, agentNames, hookEvents } from '#shared/contract/agent-names';
import type { AgentReport, TextSize } from '#shared/contract/agents';
import { estimateTokens } from '#shared/health/budget/tokens';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { lastHookRun } from '../activity';
import { clients } from '../clients/index';
import { readClientText } from '../imports/client-text';
import { sizeOf } from '../imports/mirrors';
import { findOwnFiles } from '../imports/own-memories';
import { briefFile } from '#core/base/agent-folders';
import { type AgentsState, readAgentsState } from '../state';
import { type Installation, readSetup } from '../setup-record';
import { instructionFile } from '../site';
import { findAgent } from '../survey';
import { readTextLimit } from '../text-limit';
import { shadowOf } from './brief-checks';
import { examine } from './doctor';

const MOST_FILES = 4;

/** A client's own capped files, fullest first. */
function cappedFiles({ environment, setup }: AgentsState, installation: Installation): TextSize[] {
  return findOwnFiles(environment, setup.memory, installation)
    .flatMap(({ path, name, limit }) => {
      const text = limit && readClientText(path);
      return limit && text
        ? [{ label: name, used: sizeOf(text, limit.unit), limit: limit.size, unit: limit.unit }]
        : [];
    })
    .sort((a, b) => b.used / b.limit - a.used / a.limit)
    .slice(0, MOST_FILES);
}

async function reportOn(state: AgentsState, installation: Installation): Promise<AgentReport> {
  const { environment } = state.context;
  const { id, agent } = installation;
  const client = clients[agent];
  const own = shadowOf(state, installation) ?? instructionFile(environment, installation);
  const brief = readClientText(own ?? briefFile(environment, id)) ?? '';
  const startText =
    lastHookRun(environment, id, 'start')
      ?.told.replace(own ? '' : brief, '')
      .trim() || null;
  return {
    ...findAgent(environment, agent),
    brief,
    delivery: own
      ? `Read whole from ${labelFolder(environment, own)} in every session.`
      : 'It has no global instruction file, so the start hook brings this text.',
    startText,
    sizes: [
      { label: 'Brief, estimated', used: estimateTokens(brief), limit: null, unit: 'tokens' },
      {
        label: 'Added at the start',
        used: (await readTextLimit(environment, installation)).sizeOf(startText ?? ''),
        limit: client.startLimit ?? null,
        unit: client.countsBytes ? 'bytes' : 'characters',
      },
      ...cappedFiles(state, installation),
    ],
    hooks: hookEvents
      .filter((event) => client.events[event])
      .map((event) => ({ event, ranAt: lastHookRun(environment, id, event)?.at ?? null })),
    checks: await examine(state, installation),
    ownMemory: client.ownFiles ? (installation.ownMemory ?? 'propose') : null,
  };
}

export async function reportAgents(context: Context): Promise<AgentReport[]> {
  const { environment } = context;
  const setup = readSetup(environment);
  const state = setup?.installations.length ? await readAgentsState(context, setup) : null;
  const report = (agent: AgentName) => {
    const installation = setup?.installations.find(({ id }) => id === agent);
    if (state && installation) return reportOn(state, installation);
    return {
      ...findAgent(environment, agent),
      brief: '',
      delivery: '',
      startText: null,
      sizes: [],
      hooks: [],
      checks: [],
      ownMemory: null,
    };
  };
  return Promise.all(agentNames.map(report));
}
