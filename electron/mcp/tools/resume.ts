import { z } from 'zod';
import { defineTool } from '../tool';

export const resume = defineTool({
  name: 'resume',
  description:
    'Find out where work on this project stopped, in any agent: the last request, open loops, next actions, decisions and dead ends. Call it at the start of work, unless that text is already in front of you.',
  access: 'read',
  input: z.object({ project: z.string().optional().describe('Default: the project of the working folder') }),
  run: async ({ call, cwd }, input) =>
    (await call('journal.resume', { ...input, cwd })).text || 'Nothing is recorded for this project yet.',
});
