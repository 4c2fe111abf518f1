import type { scopesMethods } from '#shared/contract/scopes';
import type { Context, Handlers } from '#core/base/context';
import { readSnapshot, type Snapshot } from '#core/storage/memory/snapshot';
import { readScopes } from '#core/model/scopes/read-scopes';
import { machinesSeen } from '#core/actions/sync/machines';

async function listScopes(context: Context, snapshot: Snapshot) {
  const machines = snapshot.head ? await machinesSeen(snapshot.memory, [snapshot.head]) : [];
  return (await readScopes(context, snapshot)).choices(machines.map(({ name }) => name));
}

export const handlers: Handlers<typeof scopesMethods> = {
  'scopes.list': async (context) => listScopes(context, await readSnapshot(context)),
};
