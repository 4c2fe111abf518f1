import { z } from 'zod';
import { read, returns, write } from './method';
import type { Proposed } from './review';

export interface Quote {
  /** The id of the remark that it shows. */
  readonly id: string;
  readonly session: string;
  /** Its message's place among the session's steps, from 1. */
  readonly step: number;
  readonly at: string;
  readonly agent: string;
  readonly project: string | null;
  /** The person's own words, exactly. */
  readonly text: string;
}

export interface Lesson {
  readonly id: string;
  /** A suggested wording. */
  readonly text: string;
  /** Whether the assistant grouped and worded it. */
  readonly byAssistant: boolean;
  /** A routine is a task that is asked for again and again, and could be a skill. */
  readonly kind: 'rule' | 'routine';
  /** In how many sessions it was said, and in how many messages. */
  readonly sessions: number;
  readonly times: number;
  readonly lastAt: string;
  /** The suggested scope, as `parseScope` reads it. */
  readonly scope: string;
  /** A name for it as a skill. */
  readonly skill: string;
  /** The id of a live entry that already says it. */
  readonly entry: string | null;
  /** The id of its proposal, while that waits for review. */
  readonly proposal: string | null;
  /** The most typical first. */
  readonly quotes: readonly Quote[];
}

/** What sessions on this machine show of an entry, since its text last changed. */
export interface Evidence {
  /** The messages in which the person said it again. */
  readonly saidAgain: number;
  /** The tool calls that went against it. */
  readonly broken: number;
  /** The latest of those, or of a skill its last use. */
  readonly lastAt: string | null;
  /** Of a skill: how often agents have used it. */
  readonly used?: number;
}

const id = z.string().trim().min(1);

/** None of these is open to agents, since a lesson quotes sessions of every project. */
export const lessonsMethods = {
  /** Best first, after reading what is new. */
  'lessons.list': read(z.object({}), returns<readonly Lesson[]>()),
  /** Queues an entry for the scope `to`, or with `skill` a new skill of that name. No quote goes with it. */
  'lessons.propose': write(
    z.object({
      id,
      text: z.string().trim().min(1, 'The wording is empty.').max(20_000).optional(),
      to: z.string().max(200).optional(),
      skill: z.string().max(64).optional(),
    }),
    returns<Proposed & { readonly file: string }>(),
  ),
  'lessons.dismiss': write(z.object({ id }), returns<Pick<Lesson, 'id' | 'text'>>()),
  /** Takes a dismissal back. */
  'lessons.restore': write(z.object({ id }), returns<null>()),
};
