import fs from 'node:fs';
import type { AgentName } from '#shared/contract/agent-names';
import { isAlive } from '#core/base/processes';
import { agentState } from '#core/base/agent-folders';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';

/** What hooks remember of a client's session between two calls. */
export interface AgentSession {
  readonly key: string;
  readonly agent: AgentName;
  readonly cwd: string;

  readonly seenAt: string;
  readonly pid?: number;
  readonly run?: string;
  /** Replies since the start, or since the agent was last asked for a checkpoint. */
  readonly turns: number;
  readonly askedAboutStyle?: true;
  /** No checkpoint is asked for before this time. Finding that out reads the journal and, on Windows, starts PowerShell. */
  readonly quietUntil?: number;
  /** What the agent was last given, so that only news is added. Missing until the start hook has run. */
  readonly told?: { readonly at: string; readonly resume: string; readonly brief: string };
  /** Digests of the dead ends and decisions that its prompts have brought up. */
  readonly recalled?: readonly string[];
  /** Set once it is over and waits only to be rolled up. */
  readonly ended?: 'completed' | 'interrupted';
}

const IDLE = 12 * 3_600_000;

const fileOf = (environment: Environment, key: string) => agentState(environment, 'sessions', `${key}.json`);

export function readSession(environment: Environment, key: string): AgentSession | null {
  const stored = readJson<AgentSession>(fileOf(environment, key));
  return stored?.key === key && typeof stored.cwd === 'string' ? stored : null;
}

export function saveSession(environment: Environment, session: AgentSession): void {
  const seen = { ...session, seenAt: environment.now().toISOString() };
  writeJson(fileOf(environment, session.key), seen, { disposable: true, mode: 0o600 });
}

/** Gives false if another process got there first. */
export function removeSession(environment: Environment, key: string): boolean {
  try {
    fs.unlinkSync(fileOf(environment, key));
    return true;
  } catch {
    return false;
  }
}

/** Sessions that have ended, and those whose client went away without saying so. `starting` is about to go on. */
export function finishedSessions(environment: Environment, starting?: string): AgentSession[] {
  return listFolder(agentState(environment, 'sessions'))
    .filter((name) => name !== `${starting}.json`)
    .flatMap((name) => readSession(environment, name.replace(/\.json$/, '')) ?? [])
    .filter(
      ({ ended, pid, seenAt }) =>
        ended || (pid && !isAlive(pid)) || environment.now().getTime() - Date.parse(seenAt) > IDLE,
    );
}
