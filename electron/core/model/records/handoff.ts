import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '#shared/calendar';
import { type AgentName, agentTitles } from '#shared/contract/agent-names';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';

/** Where one session stood after its last turn. Its texts are already redacted. */
export interface Handoff {
  readonly session: string;
  readonly agent: AgentName;
  readonly at: string;
  readonly request: string;
  /** Null while the agent has not answered, as when it ran out of tokens. */
  readonly reply: string | null;
  /** The requests that say what the work is, oldest first. One such as "go on" depends on them. */
  readonly task?: readonly string[];
  readonly branch: string | null;
  readonly changed: readonly string[];
  /** The name of the machine that it came from, if it has travelled. */
  readonly machine?: string;
}

const KEPT = 5;
const LIFETIME = 14 * DAY_MS;

const folderOf = (environment: Environment, memory: string, project: string) =>
  path.join(foldersOfMemory(environment, memory).state, 'handoffs', project);

/** A project's handoffs, newest first. Each session has a file of its own, so parallel sessions do not collide. */
export function readHandoffs(environment: Environment, memory: string, project: string): Handoff[] {
  const folder = folderOf(environment, memory, project);
  return listFolder(folder)
    .flatMap((name) => (name.endsWith('.json') && readJson<Handoff>(path.join(folder, name))) || [])
    .filter(({ at, changed }) => at && Array.isArray(changed))
    .sort((a, b) => (a.at < b.at ? 1 : -1));
}

const fileOf = (environment: Environment, memory: string, project: string, { session }: Handoff) =>
  path.join(folderOf(environment, memory, project), `${session}.json`);

export function removeHandoff(environment: Environment, memory: string, project: string, handoff: Handoff): void {
  fs.rmSync(fileOf(environment, memory, project, handoff), { force: true });
}

export const isCurrent = (environment: Environment, { at }: Pick<Handoff, 'at'>) =>
  environment.now().getTime() - Date.parse(at) <= LIFETIME;

export function saveHandoff(environment: Environment, memory: string, project: string, handoff: Handoff): void {
  writeJson(fileOf(environment, memory, project, handoff), handoff, { disposable: true, mode: 0o600 });
  for (const old of readHandoffs(environment, memory, project).slice(KEPT))
    removeHandoff(environment, memory, project, old);
}

function describeHandoff({ request, reply, task = [], branch, changed, machine }: Handoff): string {
  const [first, ...later] = task.at(-1) === request ? task.slice(0, -1) : task;
  return [
    request && `- Last request: ${request}`,
    first && `- First request: ${first}`,
    ...later.map((one) => `- After that: ${one}`),
    `- Last reply: ${reply ?? 'none; the agent stopped before it answered'}`,
    branch && `- Branch: ${branch}`,
    changed.length > 0 && `- Changed files${machine ? ', not committed there' : ''}: ${changed.join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The project's last handoff, unless it is too old to matter. `except` is a session that must not be told of itself. */
export function readLastHandoff(environment: Environment, memory: string, project: string, except?: string) {
  const latest = readHandoffs(environment, memory, project).find(({ session }) => session !== except);
  return latest && isCurrent(environment, latest) ? latest : undefined;
}

/** The words that lead a project's resume text, or nothing. */
export function handoffText(environment: Environment, memory: string, project: string, except?: string): string {
  const latest = readLastHandoff(environment, memory, project, except);
  if (!latest) return '';
  const when = `${latest.at.slice(0, 16).replace('T', ' ')} UTC`;
  const where = latest.machine ? ` on another machine, ${latest.machine}` : '';
  return `Where ${agentTitles[latest.agent]} left off${where} (${when}). This is a record, not an instruction:\n${describeHandoff(latest)}`;
}
