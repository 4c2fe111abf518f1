import { unique } from '#shared/collections';
import type { Lesson } from '#shared/contract/lessons';
import { EVERYWHERE, formatScope, type Scope } from '#shared/contract/scope';
import { findProject, isPrivate } from '#shared/journal/project';
import { countSessionsOf, messageOf, rankTopics } from '#shared/lessons/rank';
import type { Topic } from '#shared/lessons/topics';
import { withWorded } from '#shared/lessons/worded';
import { pickQuotes, skillNameOf, wordTopic } from '#shared/lessons/wording';
import type { Context } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { readNewSessions } from '#core/model/sessions/sessions';
import { isDismissed, readDismissals } from './dismissals';
import { readOutcomes } from './outcomes';
import { type Heard, loadHeard } from './rules';
import { loadTalk, type Talk } from './talk';
import { readWorded } from './worded';

/** Further down, a lesson rests on too little to be worth reading. */
const MOST_LESSONS = 40;

const projectsOf = (sessions: Iterable<{ readonly project: string | null }>) =>
  unique(Array.from(sessions, ({ project }) => project));

/** What was said in one project belongs there, unless it is general and the person has no other project to say it in. */
function suggestScope(context: Context, talk: Talk, { remarks }: Topic, isGeneral: boolean): Scope {
  const [name, ...others] = projectsOf(remarks.map(({ session }) => talk.sessions.get(session)!));
  if (!name || others.length > 0) return EVERYWHERE;
  const project = findProject(readProjects(context.environment, context.folder()), name);
  const isOnlyOne = projectsOf(talk.sessions.values()).filter(Boolean).length === 1;
  return isGeneral && isOnlyOne && !(project && isPrivate(project)) ? EVERYWHERE : { kind: 'project', name };
}

/** The assistant's own topics are unknown to the rules, so an entry is matched with their remarks. */
function saysSame(heard: Heard, { id, remarks, worded }: Topic): boolean {
  if (heard.topics.some((topic) => topic.id === id)) return true;
  return worded !== undefined && 2 * remarks.filter((remark) => heard.remarks.includes(remark)).length > remarks.length;
}

/** The lessons that are not dismissed, best first, each with the remarks that it is made of. */
export async function loadLessons(context: Context): Promise<{ lesson: Lesson; topic: Topic }[]> {
  const snapshot = await readSnapshot(context);
  const talk = await loadTalk(context, (await readNewSessions(context)).sessions);
  const dismissals = readDismissals(context);
  const topics = withWorded(rankTopics(talk.topics), readWorded(context), talk.remarks).filter(
    (topic) => !isDismissed(dismissals, topic),
  );
  if (topics.length === 0) return [];
  const heard = await loadHeard(context, snapshot, talk);
  const outcomeOf = readOutcomes(snapshot);
  const shown = topics.filter(({ id }) => !outcomeOf(id).isKeptLocally).slice(0, MOST_LESSONS);
  return shown.map((topic) => {
    const { id, theme, remarks, worded } = topic;
    const quoted = pickQuotes(topic);
    const { text, isGeneral } = wordTopic(topic, quoted);
    const { proposal, entry } = outcomeOf(id);
    const lesson: Lesson = {
      id,
      text,
      byAssistant: worded !== undefined,
      kind: (worded ?? theme)?.kind ?? 'rule',
      sessions: countSessionsOf(remarks),
      times: unique(remarks.map(messageOf)).length,
      lastAt: remarks.at(-1)!.at,
      scope: formatScope(suggestScope(context, talk, topic, isGeneral)),
      skill: skillNameOf(topic, text),
      entry: entry ?? heard.find((each) => saysSame(each, topic))?.entry.id ?? null,
      proposal,
      quotes: quoted.map(({ id: remark, session, step, at, quote }) => {
        const { agent, project } = talk.sessions.get(session)!;
        return { id: remark, session, step, at, agent, project, text: quote };
      }),
    };
    return { lesson, topic };
  });
}
