import fs from 'node:fs';
import type { HookEvent } from '#shared/contract/agent-names';
import { readText, writeAtomically } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { agentState } from '#core/base/agent-folders';

const fileOf = (environment: Environment, id: string, event: HookEvent) =>
  agentState(environment, 'ran', `${id}.${event}`);

/** Notes that a hook ran, and what it told the agent. */
export function noteHookRun(environment: Environment, id: string, event: HookEvent, told = ''): void {
  const note = `${environment.now().toISOString()}\n${told}`;
  writeAtomically(fileOf(environment, id, event), note, { disposable: true, mode: 0o600 });
}

export function lastHookRun(environment: Environment, id: string, event: HookEvent) {
  const [at, ...told] = readText(fileOf(environment, id, event))?.split('\n') ?? [];
  return at ? { at, told: told.join('\n') } : null;
}

/** Gives true at most once in each interval, over all processes, near enough for pacing. */
export function isDue(environment: Environment, what: string, interval: number): boolean {
  const file = agentState(environment, 'paced', what);
  const now = environment.now().getTime();
  if (fs.existsSync(file) && Math.abs(now - Number(readText(file))) < interval) return false;
  writeAtomically(file, String(now), { disposable: true });
  return true;
}
