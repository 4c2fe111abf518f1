import { z } from 'zod';
import type { Failure } from '../errors';
import type { BudgetUse } from './health';
import { ANYONE, read, returns, write } from './method';

export interface Problem {
  readonly file: string;
  readonly message: string;
}

export interface OpenMemory {
  readonly state: 'open';
  readonly folder: string;
  /** The folder as people write it, such as `~/.agents`. */
  readonly label: string;
  readonly machine: string;
  /** Why nothing can be written just now. */
  readonly readOnly: Failure | null;
  /** Why a host that stays open is not watching the memory, and so runs no background work. */
  readonly unwatched?: Failure;
  /** Files that were passed over, each with the reason. */
  readonly problems: readonly Problem[];
}

export interface ClosedMemory {
  readonly state: 'missing' | 'not-a-repository' | 'broken';
  readonly folder: string;
  readonly label: string;
  readonly failure: Failure;
}

export type MemoryState = OpenMemory | ClosedMemory;

export interface Status {
  readonly entries: number;
  /** Those outside documents and records. */
  readonly memoryEntries: number;
  readonly queue: number;
  /** Entries with a flag other than age alone. */
  readonly flagged: number;
  readonly ahead: number;
  readonly behind: number;
  /** Why the last sync stopped, until one succeeds or its conflicts are settled. */
  readonly syncFailure: Failure | null;
  readonly budgets: readonly BudgetUse[];
  readonly readOnly: Failure | null;
  readonly problems: OpenMemory['problems'];
}

/** What every action in the ledger gives back. `event` names it for `memory.undo`. */
export interface Done {
  readonly event: string;
  /** Empty for a change to a project's own file, which is never committed. */
  readonly commit: string;
  readonly summary: string;
}

const folder = z.object({ folder: z.string().min(1) });

/** Free text for the personal files of a new memory, one entry a line. */
const starterAnswers = z.object({ aboutMe: z.string(), voice: z.string(), workingStyle: z.string() }).partial();
export type StarterAnswers = z.infer<typeof starterAnswers>;

export const memoryMethods = {
  'memory.state': read(z.object({}), returns<MemoryState>()),
  'memory.status': read(z.object({}), returns<Status>(), ANYONE),
  /** Switches to a folder, and remembers it unless it is the demo. One that cannot be opened is described and not switched to. */
  'memory.open': write(folder, returns<MemoryState>()),
  /** Makes a folder of Markdown a repository, commits what is there, and opens it. */
  'memory.adopt': write(folder, returns<MemoryState>()),
  /** Starts a new memory in an empty or missing folder, and opens it. */
  'memory.create': write(folder.extend({ answers: starterAnswers.default({}) }), returns<MemoryState>()),
  /** Reverses the given event, or else the person's last verdict or curation on this machine. */
  'memory.undo': write(z.object({ event: z.string().optional() }), returns<Done>()),
};
