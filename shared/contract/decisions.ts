import { z } from 'zod';
import { DECISION_STATUSES, type Link, type Reading } from '../decisions/decision';
import type { Place } from './journal';
import type { Done } from './memory';
import { ANYONE, read, returns, write } from './method';

export interface Decision extends Omit<Reading, 'mentions' | 'date' | 'recordedAt'> {
  readonly id: string;
  /** Relative to the memory, or absolute outside it. So is `checkpoint`. */
  readonly file: string;
  readonly place: Place;
  /** As the record states it, or else the day on which it was first committed. */
  readonly date: string;
  readonly dateStated: boolean;
  /** The exact time, where one is known. */
  readonly at: string | null;
  /** When it was superseded or retired. */
  readonly until: string | null;
  readonly supersedes: readonly Link[];
  readonly supersededBy: readonly Link[];
  /** The proposal that holds it, while an agent's decision waits for review. */
  readonly proposal: string | null;
  /** The journal lines that state it. A line that has a record of its own is listed only as that record. */
  readonly remarks: readonly string[];
}

export type ListedDecision = Omit<Decision, 'text'>;

/** A file that a standing decision cites, and that is no longer as it was. */
export interface Drift {
  readonly path: string;
  readonly state: 'changed' | 'gone';
}

export interface Recorded extends Partial<Done> {
  /** The decision's id, or the proposal's where it waits for review. Either names it in `supersedes`. */
  readonly id: string;
  readonly decision: string;
  readonly proposal: string | null;
  readonly path: string;
  readonly place: Place;
  readonly summary: string;
}

const words = (what: string, most: number) =>
  z.string().trim().min(1, `A decision needs ${what}.`).max(most, `Keep ${what} within ${most} characters.`);
const prose = z.string().max(20_000).optional();

export const decisionsMethods = {
  /** Newest first. `on` keeps those that held at the end of that day. */
  'decisions.list': read(
    z.object({
      on: z.string().optional(),
      project: z.string().optional(),
      status: z.enum(DECISION_STATUSES).optional(),
    }),
    returns<readonly ListedDecision[]>(),
    ANYONE,
  ),
  'decisions.get': read(z.object({ id: z.string().min(1) }), returns<Decision>(), ANYONE),
  /** By decision id. */
  'decisions.drift': read(z.object({}), returns<Readonly<Record<string, readonly Drift[]>>>(), ANYONE),
  /** The person's decision is committed. An agent's, and any that comes over MCP, becomes a proposal. */
  'decisions.record': write(
    z.object({
      title: words('a title', 300),
      why: words('a reason', 20_000),
      context: prose,
      consequences: prose,
      /** Each is `OPTION: REASON`, or the two apart. */
      rejected: z
        .array(z.union([z.string().max(5000), z.object({ option: z.string().max(300), reason: z.string().max(5000) })]))
        .max(50)
        .default([]),
      evidence: z.array(z.string().max(2000)).max(50).default([]),
      reviewBy: z.iso.date('Write the review date as YYYY-MM-DD.').optional(),
      /** Ids of the decisions that it replaces wholly, and in part. */
      supersedes: z.array(z.string()).max(50).default([]),
      amends: z.array(z.string()).max(50).default([]),
      project: z.string().optional(),
      /** Where the caller works, which names the project if `project` does not. */
      cwd: z.string().optional(),
      agent: z.string().trim().min(1).max(80).optional(),
      /** The checkpoint that it came from. Default: a recent one of the project's that says much the same. */
      checkpoint: z.string().optional(),
    }),
    returns<Recorded>(),
    ANYONE,
  ),
};
