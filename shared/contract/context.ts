import { z } from 'zod';
import { type AgentName, agentNames } from './agent-names';
import { read, returns } from './method';

/** One thing that an agent is given before the first prompt. */
export interface ContextSource {
  /** An absolute path, or `hook:resume` for the text that no file holds. */
  readonly path: string;
  /** The path as people write it. */
  readonly label: string;
  readonly kind: 'brief' | 'instructions' | 'import' | 'own-memory' | 'skills' | 'resume' | 'notes';
  /** Estimated, of what reaches the model. */
  readonly tokens: number;
  /** Whether some or all of it is left out. */
  readonly cut: boolean;
  /** What is left out, and why. */
  readonly note?: string;
  /** For the brief, the files of the memory that it is joined from. */
  readonly parts?: readonly { readonly file: string; readonly tokens: number }[];
}

export interface AgentContext {
  readonly agent: AgentName;
  readonly folder: string;
  readonly project: string;
  /** Whether Coppice is set up for this agent. If not, it gets neither a brief nor a hook's text. */
  readonly linked: boolean;
  readonly tokens: number;
  readonly sources: readonly ContextSource[];
  /** The instruction files on the way to this folder that the client passes over. */
  readonly unread: readonly { readonly path: string; readonly label: string }[];
}

export const contextMethods = {
  /** With no folder: the caller's, or in the app the home folder. */
  'context.list': read(
    z.object({ agent: z.enum(agentNames), folder: z.string().min(1).optional() }),
    returns<AgentContext>(),
  ),
};
