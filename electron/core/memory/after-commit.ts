import { refreshAgents } from '../agents/refresh';
import type { Context } from '../context';
import { log } from '../log';
import { syncSoon } from '../sync/automatic';

/** What follows every commit. The commit stands whatever happens here, so trouble is only logged. */
export async function afterCommit(context: Context): Promise<void> {
  await refreshAgents(context).catch((error) => log(context.environment, 'refreshing agents', error));
  syncSoon(context);
}
