import type { Answered, AssistantJob, PrivatePart, Sending } from '../contract/assistant';
import { plural } from '../plural';

export const jobTitles: Readonly<Record<AssistantJob, string>> = {
  opinion: 'Second opinion',
  tighten: 'Tighten a file',
  lessons: 'Word lessons',
};

export const privateKinds: Readonly<Record<PrivatePart['why'], string>> = {
  'private-project': 'a local or ignored project',
  encrypted: 'an encrypted file',
};

/** How much goes to whom, as sentences. */
export function describeSending(job: AssistantJob, { to, prompts, sources, masked }: Sending): string {
  const tokens = prompts.reduce((sum, prompt) => sum + prompt.tokens, 0);
  const answered = prompts.filter(({ isAnswered }) => isAnswered).length;
  const what =
    job === 'lessons'
      ? `Your own sentences from the sessions of ${plural(sources.length, 'project')}`
      : `Entries of ${plural(sources.length, 'file')}`;
  return [
    `${what} go to ${to}: about ${plural(tokens, 'token')} in ${plural(prompts.length, 'prompt')}.`,
    masked > 0 && `${plural(masked, 'secret is', 'secrets are')} masked.`,
    answered > 0 && `${plural(answered, 'prompt has', 'prompts have')} an answer already, which is used again.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeResult(result: Answered): string {
  switch (result.job) {
    case 'opinion': {
      const { raised, confirmed, cleared } = result;
      return `The assistant raised ${plural(raised.length, 'flag')}, confirmed ${confirmed.length} and cleared ${cleared.length}.`;
    }
    case 'tighten': {
      const { id, file, before, after } = result;
      const sizes = `from ${before.toLocaleString('en-GB')} to ${plural(after, 'character')}`;
      return id ? `A proposal that takes ${file} ${sizes} waits for review.` : `There is nothing to gain in ${file}.`;
    }
    case 'lessons':
      return `The assistant worded ${plural(result.worded.length, 'lesson')}.`;
  }
}
