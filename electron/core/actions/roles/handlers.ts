import type { rolesMethods } from '#shared/contract/roles';
import type { Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { setRole } from './set-role';

export const handlers: Handlers<typeof rolesMethods> = {
  async 'roles.list'(context) {
    const snapshot = await readSnapshot(context);
    const roles = await readRoles(context, snapshot);
    return snapshot.gardenPaths.map((file) => ({
      file,
      ...roles.of(file),
      entries: snapshot.parse(file)?.entries.length ?? 0,
    }));
  },
  'roles.set': (context, { path, role }) => setRole(context, path, role),
};
