import { z } from 'zod';
import type { AgentName } from './agent-names';
import type { FlagKind } from './health';
import type { Lesson } from './lessons';
import { read, returns } from './method';

/** Every count of tokens is an estimate. */
export interface Summary {
  readonly loaded: {
    /** The agents that are connected to this memory. With none, the files are those that any agent would get. */
    readonly agents: readonly AgentName[];
    readonly tokens: number;
    /** The largest first. */
    readonly files: readonly { readonly file: string; readonly tokens: number }[];
  };
  /** The entries of those files that are flagged as stale. Of a pair, only the side that would go. */
  readonly stale: {
    readonly entries: number;
    readonly tokens: number;
    /** The largest saving first. */
    readonly kinds: readonly { readonly kind: FlagKind; readonly entries: number; readonly tokens: number }[];
    /** How many more lie in other files. */
    readonly elsewhere: number;
  };
  readonly repeated: {
    readonly sessionsOn: boolean;
    /** How many files of transcripts there are, by their names alone. */
    readonly transcripts: number;
    /** Those that are neither in the memory nor waiting for review, best first. */
    readonly lessons: readonly Pick<Lesson, 'id' | 'text' | 'sessions'>[];
  };
}

export const summaryMethods = {
  /** Opens no transcript while sessions are off. */
  'summary.read': read(z.object({}), returns<Summary>()),
};
