import { hasAgents } from '#core/actions/agents/setup-record';
import { syncSoon } from '#core/actions/sync/automatic';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';

/** Loads nothing heavy unless agents are set up on this memory. */
export async function refreshAgentsIfAny(context: Context): Promise<void> {
  if (!hasAgents(context.environment, context.folder())) return;
  const { isChangingAgents } = await import('#core/actions/agents/state');
  if (!isChangingAgents()) await (await import('#core/actions/agents/refresh')).refreshAgents(context);
}

/** What follows every commit. The commit stands whatever happens here, so trouble is only logged. */
export async function afterCommit(context: Context): Promise<void> {
  await refreshAgentsIfAny(context).catch((error) => log(context.environment, 'refreshing agents', error));
  syncSoon(context);
}
