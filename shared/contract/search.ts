import { z } from 'zod';
import { ANYONE, read, returns } from './method';

export const hitKinds = [
  'entry',
  'decision',
  'checkpoint',
  'crystal',
  'note',
  'run',
  'proposal',
  'compost',
  'session',
] as const;
export type HitKind = (typeof hitKinds)[number];

export interface Run {
  readonly text: string;
  readonly matched: boolean;
}

export interface Hit {
  readonly kind: HitKind;
  /** What the screen for its kind opens it by. */
  readonly id: string;
  /** Relative to the memory, or absolute outside it. */
  readonly file: string;
  readonly line: number | null;
  readonly text: string;
  readonly title: string | null;
  /** Such as `superseded`, `failed` or `dead-end`. */
  readonly status: string | null;
  /** Of a decision that holds only in part: the titles of what replaced the rest. */
  readonly amendedBy?: readonly string[];
  readonly project: string | null;
  readonly at: string | null;
  /** The title, and the text round its first match, split at what matched. */
  readonly heading: readonly Run[];
  readonly excerpt: readonly Run[];
}

export const searchMethods = {
  /** Best first. No words give no hits, and get the next search ready. */
  'search.find': read(
    z.object({
      words: z.string().max(1000),
      /** Includes retired text. */
      all: z.boolean().default(false),
      kinds: z.array(z.enum(hitKinds)).optional(),
      limit: z.int().positive().default(30),
    }),
    returns<readonly Hit[]>(),
    ANYONE,
  ),
};
