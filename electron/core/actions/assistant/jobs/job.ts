import type { Question } from '#shared/assistant/question';
import type { JobResult } from '#shared/contract/assistant';
import type { Context } from '#core/base/context';
import type { Snapshot } from '#core/storage/memory/snapshot';
import type { Gate } from '../privacy';

/** A job whose prompts are made. Making them sends and stores nothing. */
export interface Prepared<Item> {
  readonly questions: readonly Question<Item>[];
  readonly sources: readonly string[];
  readonly masked: number;
  /** Where its answers are kept. */
  readonly folder: string;
  /** Stores or queues what passed the checks, given for each question that was answered. `by` names the client. */
  conclude(passed: ReadonlyMap<Question<Item>, readonly Item[]>, by: string | undefined): Promise<JobResult>;
}

export type Job<Item> = (context: Context, snapshot: Snapshot, gate: Gate, file?: string) => Promise<Prepared<Item>>;

export const monthOf = ({ environment }: Context) =>
  environment.now().toLocaleDateString('en-GB', { month: 'long', year: 'numeric' });
