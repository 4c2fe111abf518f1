import { CoppiceError } from '#shared/errors';
import type { Consolidation } from '#shared/contract/health';
import type { FileVersions } from '#shared/contract/review';
import type { Plan } from '#shared/health/consolidation/plan';
import { verifierOf } from '#shared/health/consolidation/verify';
import { loadedWith } from '#core/model/compare/checks';
import type { Roles } from '#core/model/roles/read-roles';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';

/** Runs the verifier on the texts alone, and refuses plans that lose anything. */
export function verifyPlans(
  snapshot: Snapshot,
  roles: Roles,
  plans: ReadonlyMap<LiveFile, Plan>,
  versions: readonly FileVersions[],
): Consolidation['verified'] {
  const after = new Map(versions.map((version) => [version.file, version.after]));
  const verify = verifierOf((file) => after.get(file) ?? snapshot.parse(file)?.text ?? null);
  const total = { entries: 0, pointers: 0, archived: 0, dropped: [] };
  for (const [{ path, text }, { archive }] of plans) {
    const found = verify({
      file: path,
      before: text,
      alongside: loadedWith(snapshot, roles, path),
      archive: archive?.file,
    });
    const lost = found.lostEntries.length + found.displaced.length;
    if (lost + found.lostPointers.length > 0) {
      throw new CoppiceError(
        'verification-failed',
        `Consolidating ${path} would lose ${lost} of its entries and ${found.lostPointers.length} of its pointers, so nothing was done.`,
        'Prune this file by hand, or consolidate other files by name.',
      );
    }
    total.entries += found.entries;
    total.pointers += found.pointers;
    total.archived += found.archived.length;
  }
  return total;
}
