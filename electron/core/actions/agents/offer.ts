import { maskSecrets } from '#shared/safety/secrets';
import type { Context } from '#core/base/context';
import { propose, type NewProposal } from '#core/actions/review/propose';

/**
 * Queues text that came from a client's home. It stays on this machine until it is approved, and secrets in it are
 * masked. Gives the proposal's id, or null where there is nothing to propose.
 */
export async function offer({ context }: { readonly context: Context }, proposal: NewProposal): Promise<string | null> {
  if (proposal.changes.length === 0) return null;
  const changes = proposal.changes.map(async (change) => ({
    ...change,
    after: change.after && (await maskSecrets(change.after)),
    source: change.source && (await maskSecrets(change.source)),
  }));
  return (await propose(context, { ...proposal, changes: await Promise.all(changes), local: true })).id;
}
