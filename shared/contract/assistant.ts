import { z } from 'zod';
import { assistantAgents } from './agent-names';
import type { Flag } from './health';
import { ANYONE, read, returns, write } from './method';
import type { Warning } from './review';

export type AssistantAgent = (typeof assistantAgents)[number];

export const assistantJobs = ['opinion', 'tighten', 'lessons'] as const;
export type AssistantJob = (typeof assistantJobs)[number];

export const assistant = z.object({
  agent: z.enum(assistantAgents).optional(),
  /** A program's path or a shell command, which reads the prompt on standard input and prints the answer. */
  command: z.string().trim().min(1, 'The command is empty.').max(4000).optional(),
  /** The time limit of one prompt. */
  seconds: z.number().int().min(1).max(86_400).default(600),
});
export type Assistant = Readonly<z.output<typeof assistant>>;

export interface AssistantState {
  readonly on: boolean;
  readonly agent: AssistantAgent | null;
  readonly command: string | null;
  readonly seconds: number | null;
  /** The client's name, or the command. */
  readonly title: string | null;
  /** The clients that are on the PATH. */
  readonly found: readonly AssistantAgent[];
}

/** A project or an encrypted file that is sent only if the person includes it, by this name. */
export interface PrivatePart {
  readonly name: string;
  readonly why: 'private-project' | 'encrypted';
  readonly included: boolean;
}

/** All that a job would send. */
export interface Sending {
  readonly to: string;
  /** Whether the person has run this job with this assistant before, and includes nothing private now. */
  readonly isAgreed: boolean;
  /** Hashes the prompts and their reader, so that what is sent is what was shown. */
  readonly digest: string;
  readonly prompts: readonly { readonly text: string; readonly tokens: number; readonly isAnswered: boolean }[];
  /** The files or projects whose text is in them. */
  readonly sources: readonly string[];
  readonly privateParts: readonly PrivatePart[];
  /** How many different secrets are masked. */
  readonly masked: number;
}

/** A part of an answer that failed a check. */
export interface Dropped {
  /** The opening of what it was about. */
  readonly about: string;
  readonly why: string;
}

export interface JudgedEntry {
  readonly id: string;
  readonly file: string;
  readonly line: number;
  readonly text: string;
  readonly flag: Flag;
}

/** What the assistant's opinions have done to the flags. */
export interface SecondOpinion {
  readonly raised: readonly JudgedEntry[];
  readonly confirmed: readonly JudgedEntry[];
  readonly cleared: readonly (JudgedEntry & { readonly why: string })[];
}

export interface Tightening {
  /** The proposal. Null if there is nothing to gain. */
  readonly id: string | null;
  readonly file: string;
  /** In characters. */
  readonly before: number;
  readonly after: number;
  /** What each old entry became. */
  readonly rewrites: readonly { readonly from: readonly string[]; readonly into: readonly string[] }[];
  readonly warnings: readonly Warning[];
}

export type JobResult =
  | ({ readonly job: 'opinion' } & SecondOpinion)
  | ({ readonly job: 'tighten' } & Tightening)
  | { readonly job: 'lessons'; readonly worded: readonly string[] };

export type Answered = JobResult & {
  readonly dropped: readonly Dropped[];
  /** Estimates, of the prompts and answers alone. An answer that was kept from an earlier run costs none. */
  readonly tokens: { readonly sent: number; readonly received: number };
};

const task = z.object({ job: z.enum(assistantJobs), file: z.string().min(1).optional() });
/** Names private parts, or is `['all']`. */
const request = task.extend({ include: z.array(z.string()).default([]) });
export type JobRequest = Readonly<z.output<typeof request>>;

const nothing = z.object({});

export const assistantMethods = {
  'assistant.state': read(nothing, returns<AssistantState>()),
  'assistant.set': write(assistant, returns<AssistantState>()),
  'assistant.off': write(nothing, returns<AssistantState>()),
  /** Deletes this memory's kept answers, consents, opinions and wordings, which brings back the flags that were cleared. */
  'assistant.forget': write(nothing, returns<null>()),
  'assistant.opinion': read(z.object({ file: task.shape.file }), returns<SecondOpinion>()),
  /** Sends nothing. */
  'assistant.preview': read(request, returns<Sending>()),
  /** `digest` is the preview's, and stands for the person's consent. `fresh` asks again what was answered before. */
  'assistant.ask': write(
    request.extend({ digest: z.string(), fresh: z.boolean().default(false) }),
    returns<Answered>(),
  ),
  /** One prompt of a job, for the agent that the person is talking to. It holds nothing private. */
  'assistant.prompt': read(
    task.extend({ part: z.number().int().min(1).default(1) }),
    returns<{ readonly text: string; readonly ticket: string; readonly parts: number }>(),
    ANYONE,
  ),
  /** Takes the answer to the prompt that had this ticket. */
  'assistant.answer': write(
    task.extend({ ticket: z.string(), answer: z.string().max(4_000_000) }),
    returns<Answered>(),
    ANYONE,
  ),
};
