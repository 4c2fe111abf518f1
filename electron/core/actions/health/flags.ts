import { DAY_MS } from '#shared/calendar';
import type { Flag } from '#shared/contract/health';
import { keepingLast } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { checksOf } from '#core/model/compare/checks';
import { type Marks, marksOf } from '#core/model/compost/marks';
import { readRoles } from '#core/model/roles/read-roles';
import { areSessionsOn } from '#core/model/sessions/consent';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { findExpired, findUnconfirmed } from './dated-flags';
import { findDeadReferences } from './dead-references';
import type { Finding } from './finding';
import { readFlagsKey, storedCount } from './flag-count';
import { type Weighed, weighOpinions } from './opinions';
import { findOvertaken } from './overtaken';
import { findPairFlags } from './pair-flags';
import { findSupersededCitations } from './superseded';
import { type Survey, loadSurvey } from './survey';
import { findWorkHistory } from './work-history-flags';
import { writingTimes } from './written-at';

type Flags = ReadonlyMap<string, readonly Flag[]>;

/** Every flag but age, the gravest kind first. A new detector joins this list. */
async function findFaults(context: Context, snapshot: Snapshot, survey: Survey, marks: Marks): Promise<Finding[]> {
  const now = context.environment.now();
  const roles = await readRoles(context, snapshot);
  const writtenAt = writingTimes(context, snapshot);
  // "Still true" answers for these only for a while, since the world can change afterwards.
  const trustedSince = now.getTime() - (checksOf(snapshot.config).confirmAfterDays || Infinity) * DAY_MS;
  const isDoubted = ([id]: Finding) => !(Date.parse(marks.confirmedAt.get(id) ?? '') > trustedSince);
  const pairs = findPairFlags(survey, roles, marks);
  return [
    ...(await findExpired(snapshot, survey, marks, writtenAt)),
    ...(await findOvertaken(snapshot, survey, roles, writtenAt)).filter(isDoubted),
    ...(await findWorkHistory(survey, now, writtenAt)).filter(isDoubted),
    ...pairs,
    ...(areSessionsOn(context) ? await (await import('./ignored')).findIgnored(context, snapshot, pairs) : []),
    ...(await findSupersededCitations(context, snapshot, survey)).filter(isDoubted),
    ...(await findDeadReferences(context, snapshot, survey)).filter(isDoubted),
  ];
}

interface Faults extends Weighed {
  /** The findings as they were before the assistant had its say. */
  readonly byRule: readonly Finding[];
  /** How many entries the findings concern. */
  readonly count: number;
}

const lastFaults = keepingLast<Promise<Faults>>();
const lastFlags = keepingLast<Promise<Flags>>();

/** Both the flags and their count come from here, and working out one replaces the other. */
export function loadFaults(context: Context, snapshot: Snapshot): Promise<Faults> {
  const key = readFlagsKey(snapshot);
  return lastFaults(snapshot, [key], async () => {
    const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
    const byRule = (await findFaults(context, snapshot, survey, marks)).filter(([id]) => !marks.kept.has(id));
    const { findings, cleared } = weighOpinions(snapshot, byRule, marks);
    const count = new Set(findings.map(([id]) => id)).size;
    storedCount(snapshot).put({ key, count });
    return { findings, cleared, byRule, count };
  });
}

/** The flags of each entry that has any, by id, the gravest first. */
export async function loadFlags(context: Context, snapshot: Snapshot): Promise<Flags> {
  const faults = await loadFaults(context, snapshot);
  return lastFlags(faults, [], async () => {
    const [survey, marks] = await Promise.all([loadSurvey(context, snapshot), marksOf(snapshot)]);
    const flags = new Map<string, Flag[]>();
    for (const [id, flag] of [...faults.findings, ...(await findUnconfirmed(context, snapshot, survey, marks))]) {
      const own = flags.get(id) ?? [];
      const isRepeat = flag.kind === 'overtaken' && own.some(({ kind }) => kind === flag.kind);
      if (!marks.kept.has(id) && !isRepeat) flags.set(id, [...own, flag]);
    }
    return flags;
  });
}
