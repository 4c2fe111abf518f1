import { capitalise } from '../capitalise';
import type { SecretFound, SyncRecord, SyncState, TokenPlace } from '../contract/sync';

export const PRIVACY_REMINDER = 'Keep this repository private: it holds what your agents know about you and your work.';

const commits = (count: number) => `${count} ${count === 1 ? 'commit' : 'commits'}`;

/** `2 to send, 1 to receive`. Files that wait for their commit count as the one commit that they will make. */
export function describeDistance({ ahead, behind, pending, conflicts, lastSuccess }: SyncState): string {
  if (conflicts > 0) return `${conflicts} ${conflicts === 1 ? 'conflict' : 'conflicts'} to settle`;
  const toSend = ahead + Math.min(pending, 1);
  const parts = [toSend > 0 && `${toSend} to send`, behind > 0 && `${behind} to receive`].filter(Boolean);
  return parts.join(', ') || (lastSuccess ? 'Up to date' : 'Nothing to send');
}

/** One sentence, without its full stop unless it ends in a failure's message. */
export function summariseSync({ sent, received, arrived, failure }: SyncRecord): string {
  const from = arrived?.machines.length ? ` from ${arrived.machines.join(', ')}` : '';
  const files = arrived?.outside;
  const outside = files ? ` (${files} ${files === 1 ? 'file' : 'files'} changed outside the memory)` : '';
  const parts = [received > 0 && `received ${commits(received)}${from}${outside}`, sent > 0 && `sent ${commits(sent)}`];
  const moved = capitalise(parts.filter(Boolean).join(' and '));
  if (failure) return moved ? `${moved}, then stopped: ${failure.message}` : failure.message;
  return moved || 'Already up to date';
}

export function describeTokenPlace({ kind, name }: TokenPlace): string {
  return kind === 'helper'
    ? `The token is kept by git's credential helper (${name}).`
    : `The token is kept unencrypted in ${name}, which only you can read.`;
}

export function placeOfSecret({ file, line, commit }: SecretFound): string {
  const short = commit.slice(0, 7);
  return file === null ? `the message of commit ${short}` : `${file}, line ${line} (commit ${short})`;
}
