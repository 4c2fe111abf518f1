import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { z } from 'zod';
import { CoppiceError } from '#shared/errors';
import type { Call } from '#shared/contract/methods';

export interface Caller {
  readonly call: Call;
  /** Where the agent works. It is the home folder if the client does not say. */
  readonly cwd: string;
  /** The client's name, for what it writes. */
  readonly agent: () => string;
}

interface Definition<Input extends z.ZodObject> {
  readonly name: string;
  /** It must stand alone: some clients never show the server's instructions. */
  readonly description: string;
  readonly access: 'read' | 'write';
  readonly input: Input;
  readonly run: (caller: Caller, input: z.output<Input>) => Promise<string>;
}

export type Tool = (server: McpServer, connection: Omit<Caller, 'cwd'> & { findFolder: () => Promise<string> }) => void;

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export function defineTool<Input extends z.ZodObject>({
  name,
  description,
  access,
  input,
  run,
}: Definition<Input>): Tool {
  // Clients decide from these hints whether to ask before a call.
  const annotations = { readOnlyHint: access === 'read', destructiveHint: false, openWorldHint: false };
  return (server, { findFolder, ...caller }) =>
    server.registerTool(name, { description, inputSchema: input as z.ZodObject, annotations }, async (given) => {
      try {
        return say(await run({ ...caller, cwd: await findFolder() }, given as z.output<Input>));
      } catch (error) {
        if (!(error instanceof CoppiceError)) throw error;
        return { ...say([error.message, error.hint].filter(Boolean).join(' ')), isError: true };
      }
    });
}
