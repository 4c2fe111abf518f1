import { groupBy } from '#shared/collections';
import type { Evidence } from '#shared/contract/lessons';
import { skillOf } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readNewSessions } from '#core/model/sessions/sessions';
import { type Incident, loadTroubled } from './incidents';
import { loadTalk } from './talk';

const latestOf = (events: readonly { readonly at: string }[]) =>
  events.reduce<string | null>((latest, { at }) => (latest && latest > at ? latest : at), null);

export function sumUp(incidents: readonly Incident[]): Evidence {
  const saidAgain = incidents.filter(({ kind }) => kind === 'said').length;
  return { saidAgain, broken: incidents.length - saidAgain, lastAt: latestOf(incidents) };
}

/** Reads what is new in the transcripts, and gives the function that says what they show of an entry. */
export async function loadEvidence(context: Context, snapshot: Snapshot): Promise<(entry: LiveEntry) => Evidence> {
  const talk = await loadTalk(context, (await readNewSessions(context)).sessions);
  const troubled = await loadTroubled(context, snapshot, talk);
  const uses = groupBy(
    [...talk.sessions.values()].flatMap(({ skills }) => skills),
    ({ name }) => name,
  );
  return ({ id, file }) => {
    const skill = skillOf(file)?.split('/').at(-1)!.toLowerCase();
    if (!skill) return sumUp(troubled.get(id)?.incidents ?? []);
    const own = uses.get(skill) ?? [];
    return { saidAgain: 0, broken: 0, lastAt: latestOf(own), used: own.length };
  };
}
