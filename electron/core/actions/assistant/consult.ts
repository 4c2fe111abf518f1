import { stripVTControlCharacters } from 'node:util';
import type { Assistant } from '#shared/contract/assistant';
import { type Checked, type Question, shown } from '#shared/assistant/question';
import { CoppiceError } from '#shared/errors';
import { clients } from '#core/actions/agents/clients/index';
import type { Reply } from '#core/actions/agents/clients/one-shot';
import { readInstallation } from '#core/actions/agents/site';
import type { Context } from '#core/base/context';
import type { Environment } from '#core/base/environment';
import { findProgram } from '#core/base/find-program';
import { isProgramFile, subjectOf } from './choice';
import { type Launch, runContained } from './contain';

const SIGNED_OUT =
  /\b(?:(?:log|sign)(?:ged|ned|ed)?[ -]?(?:in|out)|unauthori[sz]ed|(?:un)?authenticat\w+|auth method|api[ _-]?key|credentials?|401)\b/i;
/** A client that is signed out says so in a line or two, where a model that rambles may mention a log-in. */
const SHORT = 300;
/** The shell's status for a command that it cannot find. */
const NOT_FOUND = 127;

function launchOf(environment: Environment, assistant: Assistant): Launch & { read: (output: string) => Reply } {
  const { agent, command } = assistant;
  if (!agent) {
    const words = isProgramFile(command!) ? [] : undefined;
    return { program: command!, words, variables: environment.variables, read: (answer) => ({ answer }) };
  }
  const program = findProgram(environment, agent);
  if (!program) {
    const message = `${subjectOf(assistant)} is not installed: there is no "${agent}" on the PATH.`;
    throw new CoppiceError('assistant-failed', message, 'Install it, or choose another assistant.');
  }
  const oneShot = clients[agent].oneShot!;
  const home = readInstallation(environment, agent).variables;
  return { ...oneShot, program, variables: { ...environment.variables, ...home, ...oneShot.variables } };
}

/** The end of a program's output, where the cause usually is. */
const lastWords = (text: string) => shown(stripVTControlCharacters(text).trim().split('\n').slice(-4).join(' '), 400);

function signedOut(title: string, said: string): CoppiceError {
  const message = `${title} is signed out, so nothing was changed. It said: ${lastWords(said)}`;
  return new CoppiceError('authentication', message, 'Start it yourself, sign in, and ask again.');
}

/** Checks an answer, and fails if it is not the JSON that was asked for. */
export function checkAnswer<Item>(title: string, question: Question<Item>, answer: string): Checked<Item> {
  const checked = question.check(answer);
  if (checked) return checked;
  const said = answer.trim() ? `It began: “${shown(answer, 120)}”` : 'It said nothing.';
  const message = `${title} did not answer with the JSON that was asked for, so nothing was changed. ${said}`;
  throw new CoppiceError('bad-answer', message, 'Ask again, or choose another assistant.');
}

/** Runs the assistant once and gives its answer. Each way in which it can fail has its own code and words. */
export async function consult<Item>(context: Context, assistant: Assistant, question: Question<Item>): Promise<string> {
  const title = subjectOf(assistant);
  const launch = launchOf(context.environment, assistant);
  const { stopped, status, output, errors } = await runContained(
    launch,
    question.prompt,
    assistant.seconds,
    context.signal,
  );
  if (stopped === 'output')
    throw new CoppiceError('bad-answer', `${title} did not stop printing, so it was stopped and nothing was changed.`);
  const { answer, fault } = launch.read(output);
  if (stopped === 'time') {
    const said = (fault ?? errors).trim() && ` It last said: ${lastWords(fault ?? errors)}`;
    throw new CoppiceError(
      'timed-out',
      `${title} gave no answer in ${assistant.seconds} s, so it was stopped and nothing was changed.${said}`,
      'To give it longer, choose it again with "coppice assistant set" and --timeout SECONDS.',
    );
  }
  if (status === 0 && answer?.trim()) {
    if (answer.length < SHORT && SIGNED_OUT.test(answer) && !question.check(answer)) throw signedOut(title, answer);
    return answer;
  }
  const said = fault ?? (errors.trim() || output);
  if (status !== NOT_FOUND && SIGNED_OUT.test(said)) throw signedOut(title, said);
  const ended = status === 0 ? 'gave no answer' : status === null ? 'failed' : `failed with status ${status}`;
  throw new CoppiceError(
    'assistant-failed',
    `${title} ${ended}, so nothing was changed.${said.trim() && ` It said: ${lastWords(said)}`}`,
    assistant.command && 'The command runs in an empty folder, so its paths must be absolute.',
  );
}
