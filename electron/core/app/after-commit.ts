import { refreshAgents } from '#core/actions/agents/refresh';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import { syncSoon } from '#core/actions/sync/automatic';

/** What follows every commit. The commit stands whatever happens here, so trouble is only logged. */
export async function afterCommit(context: Context): Promise<void> {
  await refreshAgents(context).catch((error) => log(context.environment, 'refreshing agents', error));
  syncSoon(context);
}
