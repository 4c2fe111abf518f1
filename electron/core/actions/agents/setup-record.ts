import { type AgentName, type HookFeature, isAgentName } from '#shared/contract/agent-names';
import type { OwnMemoryMode } from '#shared/contract/agents';
import { readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { agentData } from '#core/base/agent-folders';
import { isSameFile } from '#core/base/paths';

/** A client home that is linked to the memory: the person's own, or a worker profile's. */
export interface Installation {
  /** The agent's name, or `profile-<name>`. */
  readonly id: string;
  readonly agent: AgentName;
  /** The client's home variables at set-up, which an app started from the desktop does not inherit. */
  readonly variables: Readonly<Record<string, string>>;
  readonly profile?: { readonly name: string; readonly template: string | null };
  readonly ownMemory?: OwnMemoryMode;
  /** The person chose to keep their own link into the memory, in place of the brief. */
  readonly keepsDirectLink?: boolean;
}

export interface SetupRecord {
  /** The memory that agents read, whichever one the app has open. */
  readonly memory: string;
  readonly tools: 'allow' | 'ask';
  readonly placement: 'link' | 'copy';
  readonly installations: readonly Installation[];
}

const recordFile = (environment: Environment) => agentData(environment, 'setup.json');
const choicesFile = (environment: Environment) => agentData(environment, 'hooks.json');

export const profileId = (name: string) => `profile-${name.toLowerCase()}`;

/** Null until an agent has been set up. */
export function readSetup(environment: Environment): SetupRecord | null {
  const record = readJson<SetupRecord>(recordFile(environment));
  return typeof record?.memory === 'string' && Array.isArray(record.installations)
    ? { ...record, installations: record.installations.filter((one) => isAgentName(one?.agent)) }
    : null;
}

/** Whether any client is linked to this memory. */
export function hasAgents(environment: Environment, memory: string): boolean {
  const setup = readSetup(environment);
  return !!setup?.installations.length && isSameFile(setup.memory, memory);
}

export function setupOrDefault(environment: Environment, memory: string): SetupRecord {
  const stored = readSetup(environment);
  return stored?.installations.length ? stored : { memory, tools: 'allow', placement: 'link', installations: [] };
}

export function writeSetup(environment: Environment, record: SetupRecord): void {
  if (JSON.stringify(readSetup(environment)) !== JSON.stringify(record)) writeJson(recordFile(environment), record);
}

export function withInstallations(record: SetupRecord, added: readonly Installation[]): SetupRecord {
  const all = new Map([...record.installations, ...added].map((installation) => [installation.id, installation]));
  return { ...record, installations: [...all.values()] };
}

export function withoutInstallation(record: SetupRecord, id: string): SetupRecord {
  return { ...record, installations: record.installations.filter((installation) => installation.id !== id) };
}

export function disabledHooks(environment: Environment): readonly HookFeature[] {
  const off = readJson<{ off?: HookFeature[] }>(choicesFile(environment))?.off;
  return Array.isArray(off) ? off : [];
}

export function setDisabledHooks(environment: Environment, off: readonly HookFeature[]): void {
  writeJson(choicesFile(environment), { off });
}
