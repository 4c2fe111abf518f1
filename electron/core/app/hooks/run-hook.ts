import fs from 'node:fs';
import { type HookEvent, type HookFeature, hookEvents, isAgentName } from '#shared/contract/agent-names';
import { isRecorded } from '#shared/journal/project';
import { ASSISTANT_VARIABLE } from '#shared/sessions/session';
import { noteHookRun } from '#core/actions/agents/activity';
import { clients } from '#core/actions/agents/clients/index';
import { disabledHooks, profileId, readSetup } from '#core/actions/agents/setup-record';
import { joinWithinLimit, readTextLimit } from '#core/actions/agents/text-limit';
import { findWorkFolder } from '#core/actions/agents/work-folder';
import { digest } from '#core/base/digest';
import type { Environment } from '#core/base/environment';
import { log } from '#core/base/log';
import { locateMemory } from '#core/base/machine';
import { resolveProject } from '#core/model/projects/resolve';
import type { Hook } from './hook';
import { type Answer, hasLost, parsePayload } from './payload';
import { readSession } from './sessions';
import { start } from './start';

export interface HookCall {
  readonly agent: string | undefined;
  readonly event: string | undefined;
  readonly profile?: string;
  readonly repo?: string;
  readonly input: string;
  readonly parent: number;
}

const handlers: Record<HookEvent, (hook: Hook) => Promise<Answer>> = {
  start,
  prompt: async (hook) => (await import('./prompt')).prompt(hook),
  stop: async (hook) => (await import('./stop')).stop(hook),
  compact: async (hook) => (await import('./compact')).compact(hook),
  end: async (hook) => (await import('./end')).end(hook),
};

async function answer(environment: Environment, call: HookCall): Promise<object> {
  if (environment.variables[ASSISTANT_VARIABLE]) return {};
  const { agent } = call;
  const setup = readSetup(environment);
  const memory = locateMemory(environment, call.repo ?? setup?.memory);
  if (!fs.existsSync(memory)) throw new Error(`There is no memory at ${memory}.`);
  if (call.event === 'tidy')
    return (await import('./finish-sessions')).finishSessions(environment, memory).then(() => ({}));
  const event = hookEvents.find((known) => known === call.event);
  if (!isAgentName(agent) || !event) throw new Error(`There is no hook "${agent} ${call.event}".`);
  const client = clients[agent];
  if (client.isEcho?.(environment.variables, call)) return {};

  const id = call.profile ? profileId(call.profile) : agent;
  const installation = setup?.installations.find((one) => one.id === id) ?? { id, agent, variables: {} };
  const payload = parsePayload(call.input);
  if (payload.isSubagent) return {};
  const cwd = findWorkFolder(environment, agent, payload.cwd ?? environment.cwd);
  const key = `${agent}-${digest(payload.session ?? cwd)}`;
  const stored = readSession(environment, key);
  const now = environment.now().toISOString();
  const session = stored && !stored.ended ? stored : { key, agent, cwd, seenAt: now, turns: 0 };
  // The session stays with the project that it began in, wherever the agent has gone since.
  const project = resolveProject(environment, memory, { cwd: session.cwd, by: 'hook' });
  const off = disabledHooks(environment);
  const does = (feature: HookFeature) => !off.includes(feature) && (feature === 'sync' || isRecorded(project));
  const hook: Hook = {
    environment,
    memory,
    installation,
    client,
    limit: await readTextLimit(environment, installation),
    payload,
    project,
    session,
    parent: call.parent,
    does,
  };

  const hasStarted = payload.isLaterTurn && session.told && !hasLost(payload, session.told.brief);
  const handled = event === 'start' && hasStarted ? 'prompt' : event;
  const said = await handlers[handled](hook);
  const more = client.startsEveryTurn && handled === 'start' ? (await handlers.prompt(hook)).context : undefined;
  const context = joinWithinLimit([said.context, more], hook.limit);
  noteHookRun(environment, id, handled, context || undefined);
  if (said.request && client.continueWith) return client.continueWith(said.request);
  return context ? client.addContext(context, client.events[event]) : {};
}

/** Gives the JSON that the client expects. It never rejects: on any trouble it logs, and says nothing. */
export async function runHook(environment: Environment, call: HookCall): Promise<object> {
  try {
    return await answer(environment, call);
  } catch (error) {
    log(environment, `hook ${call.agent} ${call.event}`, error);
    return {};
  }
}
