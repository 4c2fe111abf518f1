import type { Context } from '#core/base/context';
import type { Address } from '../address';

/** A remote, and the repository that talks to it. */
export interface Connection {
  readonly context: Pick<Context, 'environment' | 'signal' | 'progress'>;
  /** The top of the working tree. */
  readonly root: string;
  readonly gitDirectory: string;
  /** The remote's name in the repository's configuration. */
  readonly name: string;
  readonly address: Address;
  /** Milliseconds of silence after which the remote counts as gone. */
  readonly patience: number;
}

export interface RemoteBranches {
  readonly names: readonly string[];
  /** The branch that the remote's HEAD names, if it exists. */
  readonly head: string | null;
  /** Set where its ids are not SHA-1. */
  readonly hash?: 'sha256';
}

/** Failures reject with a `CoppiceError` in plain words. No call ever waits on a prompt. */
export interface Transport {
  readonly branches: () => Promise<RemoteBranches>;
  /** Gives the branch's tip, or null if there is no such branch. The tracking ref moves only once all objects are in. */
  readonly fetch: (branch: string) => Promise<string | null>;
  /** Never forces. Gives `moved` if the remote has commits that `commit` lacks, and `same` if it is there already. */
  readonly push: (commit: string, branch: string) => Promise<'pushed' | 'moved' | 'same'>;
}

export const PATIENCE = 60_000;

export function trackingRef(remote: string, branch: string): string {
  return `refs/remotes/${remote}/${branch}`;
}

/** A new bare repository often names `master` as its HEAD while everything is pushed to `main`. */
export function mainBranchOf({ names, head }: RemoteBranches): string | null {
  return head ?? ['main', 'master'].find((name) => names.includes(name)) ?? names[0] ?? null;
}
