import { hasAgents } from '#core/actions/agents/setup-record';
import { syncSoon } from '#core/actions/sync/automatic';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import { afterWrites } from '#core/base/writes';

/** Loads nothing heavy unless agents are set up on this memory. */
export async function refreshAgentsIfAny(context: Context): Promise<void> {
  if (hasAgents(context.environment, context.folder()))
    await (await import('#core/actions/agents/refresh')).refreshAgents(context);
}

/**
 * Runs work, and if it changed a memory, refreshes the agents' briefs and asks for a sync. The change stands whatever
 * happens in that, so trouble is only logged.
 */
export function withFollowUp<Value>(context: Context, work: () => Promise<Value>, { isSync = false } = {}) {
  return afterWrites(work, async (memory) => {
    const changed = { ...context, folder: () => memory };
    await refreshAgentsIfAny(changed).catch((error) => log(context.environment, 'refreshing agents', error));
    if (!isSync) syncSoon(changed);
  });
}
