import { z } from 'zod';
import { agentNames, type AgentName, type HookFeature } from './agent-names';

export interface FoundAgent {
  readonly agent: AgentName;
  readonly title: string;
  /** The client's own folder, as people write it. */
  readonly home: string;
  /** Its folder or its program is on this machine. */
  readonly found: boolean;
  readonly linked: boolean;
}

/** What set-up starts from. It can be read with no memory. */
export interface Survey {
  readonly machine: string;
  readonly folder: string;
  readonly holds: 'nothing' | 'files' | 'memory';
  readonly agents: readonly FoundAgent[];
}

export interface PlannedChange {
  /** Null for what all agents share. */
  readonly agent: AgentName | null;
  readonly action: 'create' | 'link' | 'copy' | 'merge' | 'propose' | 'restore' | 'remove' | 'leave';
  readonly path: string;
  readonly summary: string;
  /** The lines that change, each after `+ ` or `- `. */
  readonly lines: readonly string[];
}

export interface Check {
  /** An agent's name, or `coppice` for what they all share. */
  readonly agent: AgentName | 'coppice';
  readonly profile?: string;
  readonly check: string;
  readonly ok: boolean;
  readonly message: string;
  /** `repair`: Coppice can mend it. `person`: only the person can act, whether or not anything is wrong. */
  readonly remedy?: 'repair' | 'person';
}

export interface SetupResult {
  readonly folder: string;
  readonly changes: readonly PlannedChange[];
  readonly checks: readonly Check[];
  readonly backups: string;
  readonly remote: string | null;
  /** What to run on the next machine, once there is a remote. */
  readonly nextMachine: string | null;
}

export interface TextSize {
  readonly label: string;
  readonly used: number;
  readonly limit: number | null;
  readonly unit: 'tokens' | 'characters' | 'lines';
}

export interface AgentReport extends FoundAgent {
  /** The text that the client loads now, read through its own path. */
  readonly brief: string;
  readonly delivery: string;
  readonly sources: readonly string[];
  /** What its start hook last added to a session. */
  readonly startText: string | null;
  readonly sizes: readonly TextSize[];
  readonly hooks: readonly { readonly event: string; readonly ranAt: string | null }[];
  readonly checks: readonly Check[];
  /** Null for a client that keeps no memory files of its own. */
  readonly ownMemory: OwnMemoryMode | null;
}

export interface Profile {
  readonly name: string;
  readonly agent: AgentName;
  readonly template: string | null;
  readonly home: string;
  readonly env: Readonly<Record<string, string>>;
}

export type HookChoices = Readonly<Record<HookFeature, boolean>>;

const agent = z.enum(agentNames);
const ownMemoryMode = z.enum(['propose', 'mirror', 'ignore']);
export type OwnMemoryMode = z.output<typeof ownMemoryMode>;

const answer = z.string().max(4000).optional();
const setup = z.object({
  folder: z.string().min(1).optional(),
  /** A remote to clone. Without one, the folder is opened, adopted or started, by what it holds. */
  from: z.string().trim().min(1).optional(),
  answers: z.object({ aboutMe: answer, voice: answer, workingStyle: answer }).optional(),
  machine: z.string().trim().min(1).max(60).optional(),
  /** Default: those that are found. */
  agents: z.array(agent).optional(),
  /** Whether clients may call Coppice's MCP tools unasked. Default: as at the last set-up, or `allow`. */
  tools: z.enum(['allow', 'ask']).optional(),
  /** `copy` writes managed copies in place of symlinks. Default: as at the last set-up, or what the system allows. */
  placement: z.enum(['link', 'copy']).optional(),
  /** What becomes of a hand-made link to a file of the memory. */
  directLinks: z.enum(['replace', 'keep']).optional(),
});
export type SetupChoices = z.output<typeof setup>;

export const agentsMethods = {};
