import { agentTitles, isAgentName } from '#shared/contract/agent-names';
import type { Flag } from '#shared/contract/health';
import type { Evidence } from '#shared/contract/lessons';
import type { Role } from '#shared/contract/roles';
import type { Context } from '#core/base/context';
import { marksOf } from '#core/model/compost/marks';
import { readRoles } from '#core/model/roles/read-roles';
import { areSessionsOn } from '#core/model/sessions/consent';
import { loadFlags } from '#core/actions/health/flags';
import type { Origin } from '#core/storage/history/origins';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { originsIn } from './origins';
import type { View } from './view';

/** What history, the detectors and the ledger know of an entry. */
export interface Facts {
  readonly role: Role;
  readonly origin: Origin;
  readonly flags: readonly Flag[];
  readonly pinned: boolean;
  readonly evidence?: Evidence;
}

export const agentTitle = (agent: string | null | undefined) =>
  agent && isAgentName(agent) ? agentTitles[agent] : (agent ?? undefined);

/** Flags, pins and evidence describe today, so a past day has none. */
export async function factsIn(context: Context, { snapshot, asOf }: View): Promise<(entry: LiveEntry) => Facts> {
  // This comes first because it reads new sessions, on which a flag may rest.
  const evidenceOf =
    !asOf && areSessionsOn(context)
      ? await (await import('#core/actions/lessons/evidence')).loadEvidence(context, snapshot)
      : null;
  const [originOf, flags] = await Promise.all([
    originsIn(context, { snapshot, asOf }),
    asOf ? null : loadFlags(context, snapshot),
  ]);
  const marks = asOf ? null : await marksOf(snapshot);
  const roles = await readRoles(context, snapshot);
  return (entry) => ({
    role: roles.of(entry.file).role,
    origin: originOf(entry),
    flags: flags?.get(entry.id) ?? [],
    pinned: marks?.pinned.has(entry.id) ?? false,
    evidence: evidenceOf?.(entry),
  });
}
