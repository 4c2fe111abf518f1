import { z } from 'zod';
import { defineTool } from '../tool';

export const read = defineTool({
  name: 'read',
  description:
    "Read a file of the memory that the person's agents share, such as personal/my-voice.md or a project's notes. With no file, list the files.",
  access: 'read',
  input: z.object({ file: z.string().optional().describe('A path inside the memory') }),
  run: ({ call }, input) => call('agents.read', input),
});
