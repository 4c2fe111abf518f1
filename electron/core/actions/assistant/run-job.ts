import path from 'node:path';
import type { Checked, Question } from '#shared/assistant/question';
import { unique } from '#shared/collections';
import type { Answered, Assistant, AssistantJob, JobRequest, Sending } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { estimateTokens } from '#shared/health/budget/tokens';
import { assistantFolder } from '#core/actions/health/opinions';
import type { Context } from '#core/base/context';
import { digest } from '#core/base/digest';
import { readJson, writeJson } from '#core/base/disk';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { keyOf, openAnswers } from './answers';
import { requireAssistant, subjectOf, titleOf } from './choice';
import { checkAnswer, consult } from './consult';
import type { Job } from './jobs/job';
import { lessonsJob } from './jobs/lessons';
import { opinionJob } from './jobs/opinion';
import { tightenJob } from './jobs/tighten';
import { openGate, refuseWithheld } from './privacy';

const JOBS: Readonly<Record<AssistantJob, Job<unknown>>> = {
  opinion: opinionJob,
  tighten: tightenJob,
  lessons: lessonsJob,
};

async function prepare(context: Context, { job, file, include }: JobRequest) {
  const [snapshot, gate] = [await readSnapshot(context), openGate(include)];
  const prepared = await JOBS[job](context, snapshot, gate, file);
  const consentFile = path.join(assistantFolder(snapshot.memory), 'consent.json');
  return { ...prepared, privateParts: gate.parts(), consentFile };
}

type Ready = Awaited<ReturnType<typeof prepare>>;

/** For each job, the assistant that the person has let it be sent to. */
const readConsents = ({ consentFile }: Ready) => readJson<Partial<Record<AssistantJob, string>>>(consentFile) ?? {};

const digestOf = (assistant: Assistant, { questions }: Ready) =>
  digest([keyOf(assistant), ...questions.map(({ prompt }) => prompt)].join('\0'));

const isUseless = ({ passed, dropped }: Checked<unknown>) => passed.length === 0 && dropped.length > 0;

async function conclude(ready: Ready, checked: ReadonlyMap<Question<unknown>, Checked<unknown>>, by?: string) {
  const dropped = [...checked.values()].flatMap((own) => own.dropped);
  if (isUseless({ passed: [...checked.values()].flatMap((own) => own.passed), dropped })) {
    const reasons = unique(dropped.map(({ why }) => why)).slice(0, 5);
    const message = `No part of the answer passed the checks, so nothing was changed. ${reasons.join(' ')}`;
    throw new CoppiceError('verification-failed', message);
  }
  const usable = [...checked].filter(([, own]) => !isUseless(own));
  return { ...(await ready.conclude(new Map(usable.map(([question, own]) => [question, own.passed])), by)), dropped };
}

export async function previewJob(context: Context, request: JobRequest): Promise<Sending> {
  const assistant = requireAssistant(context.environment);
  const ready = await prepare(context, request);
  const { questions, sources, privateParts, masked } = ready;
  const answers = openAnswers(ready.folder, assistant);
  return {
    to: titleOf(assistant),
    isAgreed: readConsents(ready)[request.job] === keyOf(assistant) && !privateParts.some(({ included }) => included),
    digest: digestOf(assistant, ready),
    prompts: questions.map(({ prompt }) => ({
      text: prompt,
      tokens: estimateTokens(prompt),
      isAnswered: answers.read(prompt) !== null,
    })),
    sources,
    privateParts,
    masked,
  };
}

/** Asks each prompt in turn. Nothing changes unless all are answered, and those that were are not asked again. */
export async function runJob(
  context: Context,
  request: JobRequest & { digest: string; fresh: boolean },
): Promise<Answered> {
  const assistant = requireAssistant(context.environment);
  const ready = await prepare(context, request);
  const { questions } = ready;
  if (request.digest !== digestOf(assistant, ready))
    throw new CoppiceError(
      'changed',
      'What would be sent has changed since it was shown, so nothing was sent.',
      'Ask again.',
    );
  if (questions.length === 0)
    refuseWithheld(ready.privateParts, 'To send it all the same, add --include NAME or --include all.');
  else writeJson(ready.consentFile, { ...readConsents(ready), [request.job]: keyOf(assistant) });

  const answers = openAnswers(ready.folder, assistant);
  const title = subjectOf(assistant);
  const checked = new Map<Question<unknown>, Checked<unknown>>();
  const tokens = { sent: 0, received: 0 };
  for (const [done, question] of questions.entries()) {
    context.progress({ label: `${title} is thinking`, ...(questions.length > 1 && { done, total: questions.length }) });
    const kept = request.fresh ? null : answers.read(question.prompt);
    const answer = kept ?? (await consult(context, assistant, question));
    checked.set(question, checkAnswer(title, question, answer));
    if (kept !== null) continue;
    tokens.sent += estimateTokens(question.prompt);
    tokens.received += estimateTokens(answer);
    if (!isUseless(checked.get(question)!)) answers.save(question.prompt, answer);
  }
  return { ...(await conclude(ready, checked, assistant.agent)), tokens };
}

type Task = Omit<JobRequest, 'include'>;

/** The ticket is a digest of the prompt, so only an agent that the person gave the prompt to can answer it. */
export async function givePrompt(context: Context, { part, ...task }: Task & { part: number }) {
  const { questions, privateParts } = await prepare(context, { ...task, include: [] });
  if (questions.length === 0) {
    refuseWithheld(privateParts, 'Only the app and the command line can include it.');
    throw new CoppiceError('no-change', 'There is nothing to ask about.');
  }
  const text = questions[part - 1]?.prompt;
  if (!text) throw new CoppiceError('usage', `There is no part ${part}: the last is ${questions.length}.`);
  return { text, ticket: digest(text), parts: questions.length };
}

export async function takeAnswer(
  context: Context,
  { ticket, answer, ...task }: Task & { ticket: string; answer: string },
) {
  const ready = await prepare(context, { ...task, include: [] });
  const question = ready.questions.find(({ prompt }) => digest(prompt) === ticket);
  if (!question) {
    const message = 'No prompt has this ticket now. The memory may have changed since it was given.';
    throw new CoppiceError('changed', message, 'Ask the person to start the prompt again.');
  }
  const result = await conclude(ready, new Map([[question, checkAnswer('The agent', question, answer)]]));
  return { ...result, tokens: { sent: estimateTokens(question.prompt), received: estimateTokens(answer) } };
}
