import { z } from 'zod';
import { defineTool } from '../tool';

const list = (description: string) => z.array(z.string()).optional().describe(description);

const input = z.object({
  body: z.string().describe('What is being done and where it stands, in a few sentences'),
  project: z.string().optional().describe('Default: the project of the working folder'),
  decisions: list('What was settled'),
  findings: list('What was learned'),
  deadEnds: list('What was tried and failed, and why'),
  openLoops: list('What is still open'),
  tests: list('What was run, with its result'),
  nextActions: list('What to do next'),
  evidence: list('Files, commits or links'),
  memoryCandidates: list('Lasting facts; each is put to the person as a proposal'),
  close: list('Earlier open loops that are now done, by their text'),
});

const record = (name: 'checkpoint' | 'crystal', description: string) =>
  defineTool({
    name,
    description,
    access: 'write',
    input,
    async run({ call, cwd, agent }, given) {
      const { path, unmatched } = await call(`journal.${name}`, { ...given, cwd, agent: agent() });
      return [
        `Saved ${path}.`,
        ...unmatched.map((loop) => `Not closed, because it names no single open loop: "${loop}".`),
      ].join('\n');
    },
  });

export const checkpoint = record(
  'checkpoint',
  'Save the state of the work, so that a later session in any agent can pick it up. Call it after work that would be costly to redo, and before you stop with work unfinished. It needs no review.',
);

export const crystal = record(
  'crystal',
  "Sum up a finished piece of work for later sessions. It rolls up this project's checkpoints since the last summary, so add only what they lack.",
);
