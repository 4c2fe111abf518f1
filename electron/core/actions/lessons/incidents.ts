import { groupBy } from '#shared/collections';
import { slugOf } from '#shared/journal/project';
import { messageOf } from '#shared/lessons/rank';
import { breachesOf } from '#shared/lessons/rules';
import type { SessionSummary } from '#shared/sessions/session';
import { keepingLast } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { loadMachine } from '#core/base/machine';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { readScopes } from '#core/model/scopes/read-scopes';
import { loadHeard } from './rules';
import type { Talk } from './talk';

/** One sign that a rule did not work. */
export interface Incident {
  readonly kind: 'said' | 'broken';
  readonly at: string;
  readonly session: SessionSummary;
  /** Whether that session was given the rule's file. */
  readonly wasGiven: boolean;
}

export interface Troubled {
  readonly entry: LiveEntry;
  readonly incidents: readonly Incident[];
}

async function readReach(context: Context, snapshot: Snapshot) {
  const [roles, scopes] = await Promise.all([readRoles(context, snapshot), readScopes(context, snapshot)]);
  const here = slugOf(loadMachine(context.environment).name);
  return (file: string) => {
    const [scope, audience] = [scopes.of(file), roles.audience(file)];
    const isGiven = (scope !== null || roles.of(file).role === 'loaded') && !audience.owner;
    const isHere = !audience.machine || slugOf(audience.machine) === here;
    const own = scope?.kind === 'project' ? scope.name : audience.project;
    // A client names its memory of a project by the project's whole path.
    const isOwn = (project: string | null) =>
      !own || (project !== null && `-${slugOf(own)}`.endsWith(`-${project}`) && (!scope || own === project));
    return ({ agent, project }: SessionSummary) =>
      isGiven && isHere && isOwn(project) && (audience.client ?? agent) === agent;
  };
}

const lastTroubled = keepingLast<Promise<Map<string, Troubled>>>();

/** By entry id, what has gone against each rule since its text last changed. */
export function loadTroubled(context: Context, snapshot: Snapshot, talk: Talk): Promise<Map<string, Troubled>> {
  return lastTroubled(talk, [snapshot], async () => {
    const troubled = new Map<string, Troubled>();
    const roles = await readRoles(context, snapshot);
    const heard = (await loadHeard(context, snapshot, talk)).filter(
      ({ entry }) => roles.of(entry.file).role !== 'skill',
    );
    if (heard.length === 0) return troubled;
    const originOf = await (await import('#core/storage/history/origins')).originReader(context, snapshot);
    const reachOf = await readReach(context, snapshot);
    for (const { entry, rule, remarks } of heard) {
      const [reaches, writtenAt] = [reachOf(entry.file), Date.parse(originOf(entry).updatedAt)];
      const isLater = (at: string) => Date.parse(at) > writtenAt;
      const incident = (kind: Incident['kind'], at: string, session: SessionSummary) => ({
        kind,
        at,
        session,
        wasGiven: reaches(session),
      });
      const messages = groupBy(
        remarks.filter(({ at }) => isLater(at)),
        messageOf,
      );
      const said = Array.from(messages.values(), ([first]) =>
        incident('said', first!.at, talk.sessions.get(first!.session)!),
      );
      // One project's rule does not bind another, unless the person has asked for it there too.
      const binds = (session: SessionSummary) => reaches(session) || said.some((one) => one.session === session);
      const broken = (rule.bans.length > 0 ? [...talk.sessions.values()] : [])
        .filter((session) => isLater(session.endedAt) && binds(session))
        .flatMap((session) =>
          breachesOf(rule, session.work)
            .filter(isLater)
            .map((at) => incident('broken', at, session)),
        );
      if (said.length + broken.length > 0) troubled.set(entry.id, { entry, incidents: [...said, ...broken] });
    }
    return troubled;
  });
}
