import { DAY_MS } from '#shared/calendar';
import { agentTitles } from '#shared/contract/agent-names';
import { cutOf } from '#shared/health/budget/budget';
import { describeEvidence } from '#shared/hosts/evidence-wording';
import { sentencesOf } from '#shared/lessons/remarks';
import type { Context } from '#core/base/context';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { limitsOf } from '#core/model/compare/budgets';
import { marksOf } from '#core/model/compost/marks';
import { readRoles } from '#core/model/roles/read-roles';
import { loadCatalogue } from '#core/model/sessions/sessions';
import { sumUp } from '#core/actions/lessons/evidence';
import { loadTroubled, type Troubled } from '#core/actions/lessons/incidents';
import { loadTalk } from '#core/actions/lessons/talk';
import { type Finding, finding } from './finding';

/** Once may be chance. */
const LEAST_INCIDENTS = 2;
/** A rule works again once sessions have gone on for this long with nothing against it. */
const QUIET_MS = 60 * DAY_MS;

type Cause = Pick<Required<Finding[1]>, 'cause' | 'message'> & { readonly other?: string | null };

async function findCause(
  context: Context,
  snapshot: Snapshot,
  { entry, incidents }: Troubled,
  pairs: readonly Finding[],
): Promise<Cause> {
  const file = snapshot.parse(entry.file)!;
  const pastCut = file.entries.slice(cutOf(file, limitsOf(snapshot.config, file.path, file.dialect)));
  if (pastCut.some(({ id }) => id === entry.id))
    return {
      cause: 'cut',
      message:
        'It falls past the cut of its file, where the client stops reading. Move it up, or consolidate the file.',
    };
  const missed = incidents.filter(({ wasGiven }) => !wasGiven);
  if (2 * missed.length > incidents.length) {
    const { agent, project } = missed[0]!.session;
    const { role } = (await readRoles(context, snapshot)).of(entry.file);
    const remedy = role === 'loaded' ? 'a wider scope' : 'a scope that those sessions load';
    const where = `${agentTitles[agent]}${project ? ` in ${project}` : ''}`;
    return {
      cause: 'scope',
      message: `It is out of scope: ${where} is not given ${entry.file}. Move it to ${remedy}.`,
    };
  }
  const [, clash] = pairs.find(([id, { kind }]) => id === entry.id && kind === 'contradiction') ?? [];
  if (clash)
    return { cause: 'contradicted', other: clash.other, message: 'Another entry contradicts it. Keep one of the two.' };
  return {
    cause: 'wording',
    message:
      'Nothing in the memory keeps it from agents. Reword it to say when it applies and why, or enforce it with a hook.',
  };
}

/** The rules that sessions show not to work. `pairs` are the flags on duplicates and contradictions. */
export async function findIgnored(context: Context, snapshot: Snapshot, pairs: readonly Finding[]): Promise<Finding[]> {
  const { sessions } = await loadCatalogue(context);
  const { confirmedAt } = await marksOf(snapshot);
  const latest = sessions.reduce((time, { endedAt }) => Math.max(time, Date.parse(endedAt)), 0);
  const findings: Finding[] = [];
  for (const { entry, incidents: all } of (
    await loadTroubled(context, snapshot, await loadTalk(context, sessions))
  ).values()) {
    const incidents = all.filter(({ at }) => at > (confirmedAt.get(entry.id) ?? ''));
    const evidence = sumUp(incidents);
    if (incidents.length < LEAST_INCIDENTS || latest - Date.parse(evidence.lastAt!) > QUIET_MS) continue;
    const { message, ...cause } = await findCause(context, snapshot, { entry, incidents }, pairs);
    const quote = sentencesOf(entry.text)[0] ?? entry.text.slice(0, 200);
    findings.push(
      finding(entry.id, 'ignored', 'ignored', {
        ...cause,
        quote,
        message: `${describeEvidence(evidence)}. ${message}`,
      }),
    );
  }
  return findings;
}
