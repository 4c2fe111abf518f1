import { z } from 'zod';
import { describeResult } from '#shared/assistant/wording';
import { assistantJobs } from '#shared/contract/assistant';
import { defineTool } from '../tool';

export const answer = defineTool({
  name: 'answer',
  description:
    "Hand in your answer to one of Coppice's prompts, which the person starts and which gives you the ticket. Rules check it, and what passes is only a suggestion to the person.",
  access: 'write',
  input: z.object({
    job: z.enum(assistantJobs),
    file: z.string().optional(),
    ticket: z.string(),
    answer: z.string().describe('The JSON object, as text'),
  }),
  async run({ call }, input) {
    const result = await call('assistant.answer', input);
    const warnings = result.job === 'tighten' ? result.warnings.map(({ message }) => `Warning: ${message}`) : [];
    const dropped = result.dropped.map(({ about, why }) => `Dropped ${JSON.stringify(about)}: ${why}`);
    return [describeResult(result), ...warnings, ...dropped].join('\n');
  },
});
