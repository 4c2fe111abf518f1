import { z } from 'zod';
import { agentNames, hookFeatures, type AgentName, type HookFeature } from './agent-names';
import type { Done } from './memory';
import { ANYONE, read, returns, write } from './method';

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
  /** The folder holds the demo, which is invented. */
  readonly isDemo: boolean;
  /** The memory that the connected agents load. Null while there are none. */
  readonly loaded: { readonly folder: string; readonly isOpen: boolean; readonly isDemo: boolean } | null;
  readonly agents: readonly FoundAgent[];
  readonly tools: 'allow' | 'ask';
  /** Some client's instruction file is a hand-made link into the memory. */
  readonly hasDirectLinks: boolean;
}

export interface PlannedChange {
  /** Null for what all agents share. */
  readonly agent: AgentName | null;
  readonly action: 'create' | 'link' | 'merge' | 'propose' | 'restore' | 'remove' | 'leave';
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
  /** What waits in the queue, imports included. */
  readonly waiting: number;
  /** What to run on the next machine. Null while there is no remote. */
  readonly nextMachine: string | null;
}

export interface TextSize {
  readonly label: string;
  readonly used: number;
  readonly limit: number | null;
  readonly unit: 'tokens' | 'characters' | 'bytes' | 'lines';
}

export interface AgentReport extends FoundAgent {
  /** The text that the client loads now, read through its own path. */
  readonly brief: string;
  readonly delivery: string;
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

/** A file that is in the briefs, or could be. */
export interface BriefFile {
  readonly file: string;
  /** The reason for its role. */
  readonly why: string;
  readonly tokens: number;
  /** Those of the agents asked about whose briefs hold it. */
  readonly agents: readonly AgentName[];
  /** A tick cannot change it, because another file imports it or the person has set its role. */
  readonly fixed: boolean;
}

export interface BriefPreview {
  readonly files: readonly BriefFile[];
  /** How many more files could be chosen. */
  readonly unlisted: number;
  /** The estimated size of each agent's whole brief. */
  readonly tokens: readonly { readonly agent: AgentName; readonly tokens: number }[];
}

export type HookChoices = Readonly<Record<HookFeature, boolean>>;

const agent = z.enum(agentNames);
const ownMemoryMode = z.enum(['propose', 'mirror', 'ignore']);
export type OwnMemoryMode = z.output<typeof ownMemoryMode>;

/** By file, whether the briefs are to hold it. A file that is not named stays as it is. */
const ticks = z.record(z.string().min(1), z.boolean());
export type BriefTicks = z.output<typeof ticks>;

const answer = z.string().max(4000).optional();
const setup = z.object({
  folder: z.string().min(1).optional(),
  /** A remote to clone. Without one, the folder is opened, adopted or started, by what it holds. */
  from: z.string().trim().min(1).optional(),
  token: z.string().min(1).optional(),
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
  ticks: ticks.optional(),
});
export type SetupChoices = z.output<typeof setup>;

const some = z.object({ agents: z.array(agent).optional() });
const profileName = z.string().regex(/^[a-z0-9][\w-]{0,39}$/i, 'A name has up to 40 letters, digits, - and _.');

export const agentsMethods = {
  'agents.survey': read(z.object({ folder: z.string().min(1).optional() }), returns<Survey>()),
  /** Fails unless the remote answers. Keeps nothing. */
  'agents.checkRemote': read(z.object({ url: z.string().trim().min(1) }), returns<null>()),
  /** Every change that `agents.setup` would make. Writes nothing. */
  'agents.plan': read(setup, returns<PlannedChange[]>()),
  /** Safe to repeat: it does only what is still missing. */
  'agents.setup': write(setup, returns<SetupResult>()),
  /** What agents would load from a folder, which need not be a repository yet. */
  'agents.previewBrief': read(
    setup.pick({ folder: true, agents: true }).extend({ ticks: ticks.default({}) }),
    returns<BriefPreview>(),
  ),
  /** Null if the briefs were like that already. */
  'agents.chooseBrief': write(z.object({ ticks }), returns<Done | null>()),
  /** Adds the remote, pushes, and turns automatic sync on. */
  'agents.publish': write(
    z.object({ url: z.string().trim().min(1), token: z.string().min(1).optional() }),
    returns<{ nextMachine: string | null }>(),
  ),
  'agents.planUnlink': read(some, returns<PlannedChange[]>()),
  'agents.unlink': write(some, returns<PlannedChange[]>()),
  'agents.list': read(z.object({}), returns<AgentReport[]>()),
  'agents.doctor': read(z.object({}), returns<Check[]>()),
  'agents.repair': write(some, returns<Check[]>()),
  /** Collects edits and clients' new memories as proposals, and rewrites the briefs. */
  'agents.refresh': write(z.object({}), returns<void>()),
  /** A file as agents may see it, or with no file the list of them. */
  'agents.read': read(z.object({ file: z.string().optional() }), returns<string>(), ANYONE),
  'agents.setOwnMemory': write(z.object({ agent, mode: ownMemoryMode }), returns<void>()),
  'agents.hooks': read(z.object({}), returns<HookChoices>()),
  'agents.setHook': write(z.object({ feature: z.enum(hookFeatures), enabled: z.boolean() }), returns<HookChoices>()),
  'agents.profiles': read(z.object({}), returns<{ profiles: Profile[]; templates: string[] }>()),
  'agents.createProfile': write(
    z.object({ name: profileName, agent, template: profileName.optional() }),
    returns<Profile>(),
  ),
  /** Moves the profile's home among the backups, and gives that place. */
  'agents.removeProfile': write(z.object({ name: profileName }), returns<{ backup: string }>()),
};
