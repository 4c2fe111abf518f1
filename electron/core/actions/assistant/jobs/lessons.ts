import { inBatches } from '#shared/assistant/batches';
import { lessonQuestion } from '#shared/assistant/lessons';
import { maskerFor } from '#shared/assistant/mask';
import { compareText, unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { estimateTokens } from '#shared/health/budget/tokens';
import { GENERAL } from '#shared/journal/project';
import { rankTopics } from '#shared/lessons/rank';
import { findTopics } from '#shared/lessons/topics';
import type { Worded } from '#shared/lessons/worded';
import { pickQuotes, wordTopic } from '#shared/lessons/wording';
import { loadTalk } from '#core/actions/lessons/talk';
import { readWorded, saveWorded } from '#core/actions/lessons/worded';
import { wordedFolder } from '#core/model/sessions/places';
import { loadCatalogue, readNewSessions } from '#core/model/sessions/sessions';
import { admitSessions } from '../privacy';
import type { Job } from './job';

/** A lesson shows only within one prompt, so these are large. The answer is short. */
const BATCH_TOKENS = 48_000;
const ROW_TOKENS = 6;
const MOST_KNOWN = 20;

export const lessonsJob: Job<Worded> = async (context, _snapshot, gate) => {
  const kept = (await readNewSessions(context)).sessions;
  if (kept.length === 0)
    throw new CoppiceError('not-found', 'Lessons come from sessions, and none are kept.', 'See coppice sessions on.');
  const talk = await loadTalk(context, kept);
  // Oldest first, so that a new session changes only the last prompt's sentences.
  const sessions = admitSessions(context, gate, [...talk.sessions.values()])
    .filter(({ remarks }) => remarks.length > 0)
    .sort((a, b) => compareText(a.startedAt, b.startedAt) || compareText(a.id, b.id));
  const bySession = sessions.map(({ remarks }) => remarks);
  const { mask, count } = await maskerFor(bySession.map((own) => unique(own.map(({ quote }) => quote)).join('\n')));
  const batches = inBatches(bySession, ({ sentence }) => estimateTokens(sentence) + ROW_TOKENS, BATCH_TOKENS);
  const asked = new Map(
    batches.map((remarks) => {
      const topics = rankTopics(findTopics(remarks)).slice(0, MOST_KNOWN);
      const known = topics.map((topic) => ({ id: topic.id, text: wordTopic(topic, pickQuotes(topic)).text }));
      return [lessonQuestion({ remarks, known, mask }), remarks];
    }),
  );
  return {
    questions: [...asked.keys()],
    sources: unique(sessions.map(({ project }) => project ?? GENERAL)),
    masked: count,
    folder: wordedFolder(context),
    async conclude(passed) {
      const live = new Set((await loadCatalogue(context)).sessions.map(({ id }) => id));
      if (!sessions.some(({ id }) => live.has(id)))
        throw new CoppiceError(
          'changed',
          'The sessions were forgotten while the assistant worked, so nothing was kept.',
        );
      const seen = new Set([...passed.keys()].flatMap((question) => asked.get(question)!.map(({ id }) => id)));
      const worded = [...passed.values()].flat();
      saveWorded(context, [
        ...readWorded(context).filter(({ remarks }) => !remarks.some((id) => seen.has(id))),
        ...worded,
      ]);
      return { job: 'lessons', worded: unique(worded.map(({ text }) => text)) };
    },
  };
};
