import type { Answered, AssistantJob, PrivatePart, Sending } from '../contract/assistant';

export const jobTitles: Readonly<Record<AssistantJob, string>> = {
  opinion: 'Second opinion',
  tighten: 'Tighten a file',
  lessons: 'Word lessons',
};

export const privateKinds: Readonly<Record<PrivatePart['why'], string>> = {
  'private-project': 'a local or ignored project',
  encrypted: 'an encrypted file',
};

const count = (number: number, one: string, many = `${one}s`) =>
  `${number.toLocaleString('en-GB')} ${number === 1 ? one : many}`;

/** How much goes to whom, as sentences. */
export function describeSending(job: AssistantJob, { to, prompts, sources, masked }: Sending): string {
  const tokens = prompts.reduce((sum, prompt) => sum + prompt.tokens, 0);
  const answered = prompts.filter(({ isAnswered }) => isAnswered).length;
  const what =
    job === 'lessons'
      ? `Your own sentences from the sessions of ${count(sources.length, 'project')}`
      : `Entries of ${count(sources.length, 'file')}`;
  return [
    `${what} go to ${to}: about ${count(tokens, 'token')} in ${count(prompts.length, 'prompt')}.`,
    masked > 0 && `${count(masked, 'secret is', 'secrets are')} masked.`,
    answered > 0 && `${count(answered, 'prompt has', 'prompts have')} an answer already, which is used again.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeResult(result: Answered): string {
  switch (result.job) {
    case 'opinion': {
      const { raised, confirmed, cleared } = result;
      return `The assistant raised ${count(raised.length, 'flag')}, confirmed ${confirmed.length} and cleared ${cleared.length}.`;
    }
    case 'tighten': {
      const { id, file, before, after } = result;
      const sizes = `from ${before.toLocaleString('en-GB')} to ${count(after, 'character')}`;
      return id ? `A proposal that takes ${file} ${sizes} waits for review.` : `There is nothing to gain in ${file}.`;
    }
    case 'lessons':
      return `The assistant worded ${count(result.worded.length, 'lesson')}.`;
  }
}
