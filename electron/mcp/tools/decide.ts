import { z } from 'zod';
import { defineTool } from '../tool';

export const decide = defineTool({
  name: 'decide',
  description:
    'Record a decision that the person has made, with its reason and the options that lost, so that no later session reopens it. It is put to the person as a proposal.',
  access: 'write',
  input: z.object({
    title: z.string().describe('What was decided, in one line'),
    why: z.string(),
    rejected: z
      .array(z.object({ option: z.string(), reason: z.string() }))
      .optional()
      .describe('The options that lost'),
    supersedes: z.array(z.string()).optional().describe('The ids of the decisions that it replaces'),
    project: z.string().optional().describe('Default: the project of the working folder'),
  }),
  async run({ call, agent, cwd }, input) {
    const { id, path } = await call('decisions.record', { ...input, cwd, agent: agent() });
    return `Decision ${id} (${path}) waits for the person's review.`;
  },
});
