import { createHash } from 'node:crypto';
import { isArchive } from '#shared/archive/archive';
import type { Consolidation } from '#shared/contract/health';
import type { FileVersions } from '#shared/contract/review';
import { countCharacters, measure, usesOf } from '#shared/health/budget/budget';
import { overflowOf } from '#shared/health/consolidation/overflow';
import { isOverflow } from '#shared/markdown/file-kinds';
import { type Plan, planFile, type Run } from '#shared/health/consolidation/plan';
import { dayOf } from '#shared/journal/days';
import { readArchivePaths } from '#core/actions/curate/archive';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { limitsOf, requireFile } from '#core/model/compare/budgets';
import { checkedIn, isRecord } from '#core/model/compare/checks';
import { paced } from '#core/model/compare/pace';
import { readRoles } from '#core/model/roles/read-roles';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { readMarkedEntries } from './mark-entries';
import { verifyPlans } from './verify-plans';

export interface Planned {
  readonly report: Consolidation;
  readonly versions: readonly FileVersions[];
}

/** The files of the memory proper. An overflow is the other half of some plan, so it changes alone only when named. */
async function readMemoryFiles(context: Context, snapshot: Snapshot): Promise<LiveFile[]> {
  const isChecked = checkedIn(snapshot.config, await readRoles(context, snapshot));
  return snapshot.gardenPaths
    .filter((path) => isChecked(path) && !isOverflow(path))
    .flatMap((path) => snapshot.parse(path) ?? []);
}

async function planFiles(context: Context, snapshot: Snapshot, files: readonly LiveFile[], run: Run) {
  const entriesOf = await readMarkedEntries(context, snapshot, files);
  const archiveOf = await readArchivePaths(context, snapshot);
  const briefed = (await readRoles(context, snapshot)).inBrief();
  const label = labelFolder(context.environment, snapshot.memory.folder).replaceAll('\\', '/');
  const textOf = (path: string) => snapshot.parse(path)?.text ?? null;
  const plans = new Map<LiveFile, Plan>();
  const pause = paced(context, 'Planning', files.length * 10);
  for (const [done, parsed] of files.entries()) {
    const { path } = parsed;
    const plan = planFile({
      file: path,
      parsed,
      entries: entriesOf(parsed),
      limits: limitsOf(snapshot.config, path, parsed.dialect),
      overflowText: textOf(overflowOf(path)),
      archive: { file: archiveOf(path), text: textOf(archiveOf(path)) },
      home: label.startsWith('~/') && (briefed.has(path) || path.startsWith('clients/')) ? label : null,
      today: dayOf(context.environment.now()),
      run,
    });
    plans.set(parsed, plan);
    await pause(done * 10);
  }
  return plans;
}

function summarise(snapshot: Snapshot, parsed: LiveFile, plan: Plan): Consolidation['files'][number] {
  const limits = limitsOf(snapshot.config, parsed.path, parsed.dialect);
  const [use] = usesOf(parsed.path, { text: plan.text, syntax: parsed.syntax }, limits);
  return {
    file: parsed.path,
    before: countCharacters(parsed.text),
    after: countCharacters(plan.text),
    budget: use ? { ...use, usedBefore: measure(parsed, use) } : null,
    overflow: plan.overflow?.file ?? null,
    archive: plan.archive?.file ?? null,
  };
}

/** Plans and verifies the consolidation of one file, or of the whole memory. It writes nothing. */
export async function planConsolidation(
  context: Context,
  snapshot: Snapshot,
  { file: typed, run }: { readonly file?: string; readonly run: Run },
): Promise<Planned> {
  const named = typed === undefined ? await readMemoryFiles(context, snapshot) : [requireFile(snapshot, typed)];
  const files = named.filter(({ path, dialect }) => !isRecord(dialect) && !isArchive(path));
  const all = await planFiles(context, snapshot, files, run);
  const plans = new Map([...all].filter(([, { steps }]) => steps.length > 0));
  const versions = [...plans]
    .flatMap(([{ path }, { text, overflow, archive }]) => [{ file: path, text }, overflow ?? [], archive ?? []].flat())
    .map(({ file, text }) => ({ file, before: snapshot.parse(file)?.text ?? null, after: text }));
  const summaries = [...plans].map(([parsed, plan]) => summarise(snapshot, parsed, plan));
  const before = named.reduce((sum, { text }) => sum + countCharacters(text), 0);
  const report = {
    plan: createHash('sha256').update(JSON.stringify(versions)).digest('hex'),
    before,
    after: summaries.reduce((sum, file) => sum - file.before + file.after, before),
    files: summaries,
    steps: [...plans.values()].flatMap(({ steps }) => steps),
    left: [...(typed === undefined ? plans : all).values()].flatMap(({ left }) => left),
    verified: verifyPlans(snapshot, await readRoles(context, snapshot), plans, versions),
  };
  return { report, versions };
}
