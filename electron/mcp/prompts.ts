import { z } from 'zod';
import { jobTitles } from '#shared/assistant/wording';
import type { AssistantJob } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import type { Tool } from './tool';

const part = z.string().optional().describe('Which part of a large job; the first by default');

interface Definition {
  readonly job: AssistantJob;
  readonly description: string;
  readonly argsSchema: { readonly file?: z.ZodType<string | undefined>; readonly part: typeof part };
}

const PROMPTS: Readonly<Record<string, Definition>> = {
  'second-opinion': {
    job: 'opinion',
    description: 'Find stale entries in the shared memory, and confirm or clear its flags',
    argsSchema: { file: z.string().optional().describe('One file of the memory; all by default'), part },
  },
  tighten: {
    job: 'tighten',
    description: 'Propose shorter entries for one file of the shared memory',
    argsSchema: { file: z.string().describe('A file of the memory, such as AGENTS.md'), part },
  },
  'word-lessons': {
    job: 'lessons',
    description: 'Find and word what you keep telling your agents',
    argsSchema: { part },
  },
};

/** The assistant's jobs, for the person to start in a conversation. No tool gives these texts out. */
export const addPrompts: Tool = (server, { call }) => {
  for (const [name, { job, description, argsSchema }] of Object.entries(PROMPTS))
    server.registerPrompt(
      name,
      { title: jobTitles[job], description, argsSchema: argsSchema as z.ZodRawShape },
      async (given) => {
        // Clients send an argument that was left out as an empty one.
        const [file, number] = [(given.file as string | undefined) || undefined, Number(given.part || 1)];
        const { text, ticket, parts } = await call('assistant.prompt', { job, file, part: number }).catch(
          (error: unknown) => {
            throw error instanceof CoppiceError && error.hint ? new Error(`${error.message} ${error.hint}`) : error;
          },
        );
        const closing = [
          `There is one exception to using no tools. Do not print that object: give it as "answer" to Coppice's tool "answer", with ${JSON.stringify({ job, file, ticket })}, and tell the person what the tool says.`,
          number < parts &&
            `This is part ${number} of ${parts}. Tell the person to start the prompt again with part ${number + 1}.`,
        ];
        return {
          messages: [{ role: 'user', content: { type: 'text', text: [text, ...closing].filter(Boolean).join('\n') } }],
        };
      },
    );
};
