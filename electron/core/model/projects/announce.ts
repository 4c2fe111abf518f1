import { slugOf } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { appendEvent } from '#core/storage/ledger/append';
import { readOnlyReason, type Snapshot } from '#core/storage/memory/snapshot';
import { ownFacts } from './registry';
import { projectEvent, sharedFactsOf } from './shared-facts';

/** Tells the ledger of synced projects and remotes that were registered where no lock could be taken. */
export function announceProjects({ environment, folder }: Context, snapshot: Snapshot): void {
  if (readOnlyReason(snapshot)) return;
  const shared = sharedFactsOf(snapshot.ledger);
  for (const { name, mode, remotes = [] } of ownFacts(environment, folder())) {
    const known = shared.find((facts) => slugOf(facts.name) === slugOf(name));
    const fresh = remotes.filter((remote) => !known?.remotes?.includes(remote));
    if (mode !== 'synced' || (known && (known.mode !== 'synced' || fresh.length === 0))) continue;
    const event = projectEvent(
      { name, mode, ...known, remotes: [...(known?.remotes ?? []), ...fresh] },
      `Register the project ${name}`,
    );
    appendEvent(environment, folder(), { ...event, follows: snapshot.ledger.latestOn(event.subjects!) });
  }
}
