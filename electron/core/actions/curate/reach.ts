import { roleNames } from '#shared/contract/role-names';
import type { Roles } from '#core/model/roles/read-roles';

interface InFile {
  readonly file: string;
}

/** Sorts first the copy of a rule that reaches more sessions, which is the one to keep. */
export function widestFirst(roles: Roles): (one: InFile, other: InFile) => number {
  function narrowness({ file }: InFile) {
    const audience = roles.audience(file);
    return {
      place: Number(Boolean(audience.project ?? audience.folder ?? audience.machine)),
      role: roleNames.indexOf(roles.of(file).role),
      limits: Object.values(audience).filter(Boolean).length,
    };
  }
  return (one, other) => {
    const [a, b] = [narrowness(one), narrowness(other)];
    return a.place - b.place || a.role - b.role || a.limits - b.limits;
  };
}
