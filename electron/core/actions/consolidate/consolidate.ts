import { createHash } from 'node:crypto';
import { groupBy } from '#shared/collections';
import { CoppiceError } from '#shared/contract/errors';
import type { Consolidation, Flag } from '#shared/contract/health';
import type { FileVersions } from '#shared/contract/review';
import { countCharacters, measure, usesOf } from '#shared/health/budget/budget';
import { covers } from '#shared/health/consolidation/covers';
import { isOverflow, overflowOf } from '#shared/health/consolidation/overflow';
import { type Plan, planFile } from '#shared/health/consolidation/plan';
import { reaches } from '#shared/health/consolidation/reach';
import { verifierOf } from '#shared/health/consolidation/verify';
import { findSecretShapes } from '#shared/safety/secret-shapes';
import type { Context } from '#core/base/context';
import { marksOf } from '#core/model/compost/marks';
import { labelFolder } from '#core/base/environment';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { entriesById } from '#core/storage/memory/find';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { limitsOf, requireFile } from '#core/model/compare/budgets';
import { readRoles } from '#core/model/roles/read-roles';
import { checkedIn, isInEveryBrief, isRecord, loadedWith } from '#core/model/compare/checks';
import { loadFlags } from '#core/actions/health/flags';
import { paced } from '#core/model/compare/pace';

export interface Planned {
  readonly report: Consolidation;
  readonly versions: readonly FileVersions[];
}

type Flags = Awaited<ReturnType<typeof loadFlags>>;

/** For each entry that another makes needless, the one that stays. Both are flagged, so "keep both" is respected. */
function survivorsOf(
  snapshot: Snapshot,
  files: readonly LiveFile[],
  flags: Flags,
  staysPut: (entry: LiveEntry) => boolean,
): Map<string, LiveEntry> {
  const survivors = new Map<string, LiveEntry>();
  const hasExpired = (id: string) => flags.get(id)?.some(({ kind }) => kind === 'expired');
  const isCommitted = (file: string) => snapshot.files.get(file)?.id === snapshot.committed.get(file)?.id;
  // Of two equal copies the later goes, and one in the standing instructions goes last.
  const last = (entry: LiveEntry) => (entry.file === 'AGENTS.md' ? 2 : Number(isInEveryBrief(entry.file)));
  const entries = files
    .flatMap((file) => file.entries)
    .reverse()
    .sort((a, b) => last(a) - last(b));
  for (const entry of entries) {
    const { blocks } = snapshot.parse(entry.file)!;
    // The same row in two tables, or the same step in two procedures, is needed in both.
    if (
      !flags.has(entry.id) ||
      entry.wholeFile ||
      blocks[entry.first]!.kind === 'row' ||
      /\d/.test(blocks[entry.first]!.marker)
    )
      continue;
    for (const { kind, other } of flags.get(entry.id) ?? []) {
      let kept = kind === 'duplicate' && other ? entriesById(snapshot).get(other) : undefined;
      while (kept && survivors.has(kept.id)) kept = survivors.get(kept.id);
      if (!kept || kept.id === entry.id || (hasExpired(kept.id) && !hasExpired(entry.id))) continue;
      // A copy that is not committed may yet be rejected.
      const isRead =
        kept.file === entry.file || (isCommitted(kept.file) && loadedWith(snapshot, entry.file).includes(kept.file));
      const isCovered = covers(kept.text, entry.text) && reaches(kept, snapshot.parse(kept.file)!.entries, entry);
      if (isRead && !survivors.has(entry.id) && isCovered && !staysPut(entry)) survivors.set(entry.id, kept);
    }
  }
  return survivors;
}

/** Runs the verifier on the texts alone, and refuses a plan that loses anything it did not own up to. */
function verify(
  snapshot: Snapshot,
  plans: ReadonlyMap<LiveFile, Plan>,
  versions: readonly FileVersions[],
): Consolidation['verified'] {
  const after = new Map(versions.map((version) => [version.file, version.after]));
  const verifyRewrite = verifierOf((file) => after.get(file) ?? snapshot.parse(file)?.text ?? null);
  const total = { entries: 0, pointers: 0, dropped: [] as string[] };
  for (const [{ path, text }, { steps }] of plans) {
    const { entries, pointers, lostEntries, lostPointers } = verifyRewrite({
      file: path,
      before: text,
      alongside: loadedWith(snapshot, path),
    });
    const expired = steps.filter(({ action }) => action === 'expired').map((step) => step.text);
    const lost = lostEntries.filter((entry) => !expired.some((other) => covers(other, entry))).length;
    if (lost + lostPointers.length > 0) {
      throw new CoppiceError(
        'verification-failed',
        `Consolidating ${path} would lose ${lost} of its entries and ${lostPointers.length} of its pointers, so nothing was done.`,
        'Prune this file by hand, or consolidate other files by name.',
      );
    }
    total.entries += entries;
    total.pointers += pointers;
    total.dropped.push(...lostEntries);
  }
  return total;
}

function summarise(snapshot: Snapshot, parsed: LiveFile, { text, overflow }: Plan): Consolidation['files'][number] {
  const [use] = usesOf(
    parsed.path,
    { text, syntax: parsed.syntax },
    limitsOf(snapshot.config, parsed.path, parsed.dialect),
  );
  return {
    file: parsed.path,
    before: countCharacters(parsed.text),
    after: countCharacters(text),
    budget: use ? { ...use, usedBefore: measure(parsed, use) } : null,
    overflow: overflow?.file ?? null,
  };
}

/** Plans and verifies the consolidation of one file, or of all that the detectors look at. It writes nothing. */
export async function planConsolidation(context: Context, snapshot: Snapshot, typed?: string): Promise<Planned> {
  const checked = checkedIn(snapshot.config, await readRoles(context, snapshot));
  const named =
    typed === undefined
      ? snapshot.gardenPaths.filter(checked).flatMap((path) => snapshot.parse(path) ?? [])
      : [requireFile(snapshot, typed)];
  // An overflow file is the other half of some plan, so it changes on its own only when asked for by name.
  const files = named.filter(({ path, dialect }) => !isRecord(dialect) && (typed !== undefined || !isOverflow(path)));
  const flags = await loadFlags(context, snapshot);
  const { pinned } = await marksOf(snapshot);
  // Moving a secret would copy it into a proposal.
  const staysPut = ({ id, text }: LiveEntry) => pinned.has(id) || findSecretShapes(text).length > 0;
  const survivors = survivorsOf(snapshot, files, flags, staysPut);
  const label = labelFolder(context.environment, snapshot.memory.folder).replaceAll('\\', '/');

  // Moving both halves of a duplicate would leave neither, so the flag counts only where the other is read and stays.
  const countsAgainst = ({ file, line }: LiveEntry, { kind, other }: Flag) => {
    const twin = kind === 'duplicate' && other ? entriesById(snapshot).get(other) : undefined;
    if (!twin) return true;
    return (
      !survivors.has(twin.id) &&
      (twin.file === file ? twin.line < line : loadedWith(snapshot, file).includes(twin.file))
    );
  };

  const plans = new Map<LiveFile, Plan>();
  const pause = paced(context, 'Planning', files.length * 10);
  for (const [done, parsed] of files.entries()) {
    const { path } = parsed;
    const plan = planFile({
      file: path,
      parsed,
      entries: parsed.entries.map((entry) => {
        const kept = survivors.get(entry.id);
        const keptAt = kept ? `${kept.file === path ? '' : `${kept.file} `}line ${kept.line}` : null;
        return {
          ...entry,
          pinned: staysPut(entry),
          flags: (flags.get(entry.id) ?? []).filter((flag) => countsAgainst(entry, flag)),
          keptAt,
        };
      }),
      limits: limitsOf(snapshot.config, path, parsed.dialect),
      overflowText: snapshot.parse(overflowOf(path))?.text ?? null,
      home: label.startsWith('~/') && (isInEveryBrief(path) || path.startsWith('clients/')) ? label : null,
    });
    if (plan.steps.length > 0) plans.set(parsed, plan);
    await pause(done * 10);
  }
  const versions = [...plans].flatMap(([{ path, text }, plan]): FileVersions[] => [
    { file: path, before: text, after: plan.text },
    ...(plan.overflow
      ? [
          {
            file: plan.overflow.file,
            before: snapshot.parse(plan.overflow.file)?.text ?? null,
            after: plan.overflow.text,
          },
        ]
      : []),
  ]);
  const summaries = [...plans].map(([parsed, plan]) => summarise(snapshot, parsed, plan));
  const before = named.reduce((sum, { text }) => sum + countCharacters(text), 0);
  const report = {
    plan: createHash('sha256').update(JSON.stringify(versions)).digest('hex'),
    before,
    after: summaries.reduce((sum, file) => sum - file.before + file.after, before),
    files: summaries,
    steps: [...plans.values()].flatMap(({ steps }) => steps),
    verified: verify(snapshot, plans, versions),
  };
  return { report, versions };
}

/** The reason that a consolidation gives in the queue and the ledger. */
export function describePlan({ steps, verified }: Consolidation): string {
  const words = {
    duplicate: 'duplicates dropped',
    expired: 'expired entries dropped',
    folded: 'log lines folded',
    moved: 'entries moved to an overflow file',
  };
  const counts = [...groupBy(steps, ({ action }) => action)]
    .map(([action, some]) => `${words[action]}: ${some.length}`)
    .join('; ');
  return `${counts[0]!.toUpperCase()}${counts.slice(1)}. The verifier reached every other entry (${verified.entries}) and every pointer (${verified.pointers}).`;
}
