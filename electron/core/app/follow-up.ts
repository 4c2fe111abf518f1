import { hasAgents } from '#core/actions/agents/setup-record';
import { syncSoon } from '#core/actions/sync/automatic';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import { afterWrites } from '#core/base/writes';
import { packSoon } from '#core/storage/git/pack';
import { openMemory } from '#core/storage/memory/open';

/** Loads nothing heavy unless agents are set up on this memory. */
export async function refreshAgentsIfAny(context: Context): Promise<void> {
  if (hasAgents(context.environment, context.folder()))
    await (await import('#core/actions/agents/refresh')).refreshAgents(context);
}

/**
 * Runs work, and if it changed a memory, refreshes the agents' briefs, asks for a sync and lets git pack. The change
 * stands whatever happens in that, so trouble is only logged.
 */
export function withFollowUp<Value>(context: Context, work: () => Promise<Value>, { isSync = false } = {}) {
  return afterWrites(work, async (memory) => {
    const changed = { ...context, folder: () => memory };
    await refreshAgentsIfAny(changed).catch((error) => log(context.environment, 'refreshing agents', error));
    if (!isSync) syncSoon(changed);
    await openMemory(changed)
      .then(packSoon)
      .catch((error) => log(context.environment, 'packing', error));
  });
}
