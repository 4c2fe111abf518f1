import type { SessionSummary } from '#shared/sessions/session';
import type { Environment } from '#core/base/environment';
import { locateMemory } from '#core/base/machine';

/** Does what `sessions.list` does while nothing is new, and otherwise gives null. */
export async function listSessionsQuickly(environment: Environment, repo?: string): Promise<SessionSummary[] | null> {
  const { readIfCurrent, summaryOf } = await import('#core/model/sessions/sessions');
  const folder = locateMemory(environment, repo);
  return readIfCurrent({ environment, folder: () => folder })?.sessions.map(summaryOf) ?? null;
}
