import path from 'node:path';
import { isAncestor, listCommits, type ListedCommit } from '../../git/commit-stream';
import { trailerOf } from '../../git/commits';
import { readSealed, saveSealed } from '../../memory/cache';
import { attachedTo, type Memory } from '../../memory/open';
import { type Desk, projectOfFile } from '../open';

export interface KnownCommit {
  readonly id: string;
  readonly parent: string | null;
  /** When it was committed, in seconds. */
  readonly time: number;
  /** Set on commits that changed the memory and that Coppice did not make. */
  readonly plain?: {
    readonly at: string;
    readonly title: string;
    readonly project: string | null;
    readonly agent: string | null;
  };
}

interface Index {
  readonly head: string;
  readonly commits: readonly KnownCommit[];
}

/** Listing this many commits again is quicker than rewriting the cache. */
const WORTH_SAVING = 40;
const LATEST_SECOND = 253_402_300_799;
const stateOf = attachedTo((_memory: Memory) => ({ index: null as Index | null }));

/** The project of some files, if they all have the same one. */
export function commonProject(files: readonly string[]): string | null {
  const projects = new Set(files.map(projectOfFile));
  return projects.size === 1 ? [...projects][0]! : null;
}

function condense({ id, parents, author, committer, message, files }: ListedCommit): KnownCommit {
  const known = stored && (await isAncestor(memory, stored.head, head)) ? stored : null;
  if (!known) context.progress({ label: 'Reading the history' });
  const fresh = (await listCommits(memory, [head], known ? [known.head] : [])).map(condense);
  state.index = { head, commits: [...(known?.commits ?? []), ...fresh] };
  if (fresh.length >= WORTH_SAVING) saveSealed(file, state.index);
  return state.index.commits;
}
