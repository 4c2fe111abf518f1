import { createHash } from 'node:crypto';
import type { Conflict, Take } from '#shared/contract/sync';

/** A conflict, as the merge sees it. */
export type Question = Omit<Conflict, 'id' | 'machines'>;

export interface Answer {
  readonly take: Take;
  readonly text?: string;
}

/** Gives the person's answer, or nothing while there is none. The merge then goes on with my side, to find the rest. */
export type Ask = (question: Question) => Answer | undefined;

/** Hashes what the conflict shows, so that an answer lapses when either side changes that text again. */
export function idOf({ kind, file, why, base, mine, theirs }: Question): string {
  return createHash('sha256')
    .update(JSON.stringify([kind, file, why, base, mine, theirs]))
    .digest('hex')
    .slice(0, 12);
}

export function whatHappened(sides: { base: unknown; mine: unknown; theirs: unknown }, thing: string): string {
  if (sides.mine === null) return `This ${thing} was removed here and changed there.`;
  if (sides.theirs === null) return `This ${thing} was changed here and removed there.`;
  return `This ${thing} was ${sides.base === null ? 'added' : 'changed'} on both sides, in different ways.`;
}
