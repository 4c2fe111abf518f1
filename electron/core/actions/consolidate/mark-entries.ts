import type { Flag } from '#shared/contract/health';
import type { MarkedEntry } from '#shared/health/consolidation/edits';
import { readSettings, textsAbove } from '#shared/health/consolidation/setting';
import { findSecretShapes } from '#shared/safety/secret-shapes';
import { loadFlags } from '#core/actions/health/flags';
import type { Context } from '#core/base/context';
import { loadedWith } from '#core/model/compare/checks';
import { marksOf } from '#core/model/compost/marks';
import { readRoles } from '#core/model/roles/read-roles';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { entriesById } from '#core/storage/memory/find';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { findCopies } from './find-copies';

/** Gives the entries of any of these files, each with its flags, its true copy and what the person has said about it. */
export async function readMarkedEntries(
  context: Context,
  snapshot: Snapshot,
  files: readonly LiveFile[],
): Promise<(file: LiveFile) => MarkedEntry[]> {
  const flags = await loadFlags(context, snapshot);
  const marks = await marksOf(snapshot);
  const roles = await readRoles(context, snapshot);
  const originals = findCopies(snapshot, roles, marks, files);
  const reliedOn = new Set(
    files
      .flatMap(({ path, entries }) =>
        entries.flatMap(({ id }) => originals.get(id) ?? []).filter(({ file }) => file !== path),
      )
      .map(({ id }) => id),
  );

  // Moving both halves of a duplicate would leave neither, so the flag counts only where the other is read and stays.
  const countsAgainst = ({ file, line }: LiveEntry, { kind, other }: Flag) => {
    const twin = kind === 'duplicate' && other ? entriesById(snapshot).get(other) : undefined;
    if (!twin) return true;
    return (
      !originals.has(twin.id) &&
      (twin.file === file ? twin.line < line : loadedWith(snapshot, roles, file).includes(twin.file))
    );
  };

  return (file) => {
    const settings = readSettings(file);
    return file.entries.map((entry) => {
      const { id, text, first } = entry;
      const original = originals.get(id);
      // Moving a secret, or an entry under one, would copy it into a proposal.
      const hasSecret = findSecretShapes([...textsAbove(settings[first]!), text].join('\n')).length > 0;
      return {
        ...entry,
        held: marks.pinned.has(id) || reliedOn.has(id) || hasSecret || (marks.kept.has(id) && original !== undefined),
        flags: (flags.get(id) ?? []).filter((flag) => countsAgainst(entry, flag)),
        copyAt: original ? `${original.file === file.path ? '' : `${original.file}, `}line ${original.line}` : null,
        isScheduled: Boolean(marks.schedules.get(id)?.expires),
      };
    });
  };
}
