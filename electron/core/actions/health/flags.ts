import { DAY_MS } from '#shared/calendar';
import type { Flag } from '#shared/contract/health';
import { attachedTo } from '#core/base/attached';
import type { Context } from '#core/base/context';
import { checksOf } from '#core/model/compare/checks';
import { type Marks, marksOf } from '#core/model/compost/marks';
import { readProjects } from '#core/model/projects/registry';
import { readRoles } from '#core/model/roles/read-roles';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { findExpired, findUnconfirmed } from './dated-flags';
import { findDeadReferences } from './dead-references';
import type { Finding } from './finding';
import { findOvertaken } from './overtaken';
import { findPairFlags } from './pair-flags';
import { findSupersededCitations } from './superseded';
import { type Survey, loadSurvey } from './survey';
import { findWorkHistory } from './work-history-flags';
import { writingTimes } from './written-at';

type Flags = ReadonlyMap<string, readonly Flag[]>;

/** A project's files change with no change to the memory, so flags are worked out again after this long. */
const FRESH_MS = 60_000;

/** Every flag but age, the gravest kind first. A new detector joins this list. */
async function findFaults(context: Context, snapshot: Snapshot, survey: Survey, marks: Marks): Promise<Finding[]> {
  const now = context.environment.now();
  const roles = await readRoles(context, snapshot);
  const writtenAt = writingTimes(context, snapshot);
  // "Still true" answers for these only for a while, since the world can change afterwards.
  const trustedSince = now.getTime() - (checksOf(snapshot.config).confirmAfterDays || Infinity) * DAY_MS;
  const isDoubted = ([id]: Finding) => !(Date.parse(marks.confirmedAt.get(id) ?? '') > trustedSince);
  return [
    ...(await findExpired(snapshot, survey, marks, writtenAt)),
    ...(await findOvertaken(snapshot, survey, roles, writtenAt)).filter(isDoubted),
    ...(await findWorkHistory(survey, now, writtenAt)).filter(isDoubted),
    ...findPairFlags(survey, roles, marks),
    ...(await findSupersededCitations(context, snapshot, survey)).filter(isDoubted),
    ...(await findDeadReferences(context, snapshot, survey)).filter(isDoubted),
  ];
}

async function workOut(context: Context, snapshot: Snapshot): Promise<Flags> {
  const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
  const findings = [
    ...(await findFaults(context, snapshot, survey, marks)),
    ...(await findUnconfirmed(context, snapshot, survey, marks)),
  ];
  const flags = new Map<string, Flag[]>();
  for (const [id, flag] of findings) {
    const own = flags.get(id) ?? [];
    const isRepeat = flag.kind === 'overtaken' && own.some(({ kind }) => kind === flag.kind);
    if (!marks.kept.has(id) && !isRepeat) flags.set(id, [...own, flag]);
  }
  return flags;
}

/** How many entries have a flag other than age. Unlike `loadFlags`, it need not read every entry's history. */
export async function countFlagged(context: Context, snapshot: Snapshot): Promise<number> {
  const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
  const ids = (await findFaults(context, snapshot, survey, marks)).map(([id]) => id);
  return new Set(ids.filter((id) => !marks.kept.has(id))).size;
}

const knownOf = attachedTo((_snapshot: Snapshot) => ({ key: '', flags: new Map() as Flags }));

/** The flags of each entry that has any, by id, the gravest first. */
export async function loadFlags(context: Context, snapshot: Snapshot): Promise<Flags> {
  const { environment, folder } = snapshot.memory;
  const known = knownOf(snapshot);
  const key = JSON.stringify([Math.floor(environment.now().getTime() / FRESH_MS), readProjects(environment, folder)]);
  if (known.key !== key) Object.assign(known, { flags: await workOut(context, snapshot), key });
  return known.flags;
}
