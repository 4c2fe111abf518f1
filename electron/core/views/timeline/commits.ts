import { isAncestor, listCommits, type ListedCommit } from '#core/storage/git/commit-stream';
import { trailerOf } from '#core/storage/git/commits';
import { storedIndex } from '#core/base/cache';
import type { JournalContext } from '#core/model/records/open';
import { projectOfFile } from '#shared/journal/project';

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

const LATEST_SECOND = 253_402_300_799;

/** The project of some files, if they all have the same one. */
export function commonProject(files: readonly string[]): string | null {
  const projects = new Set(files.map(projectOfFile));
  return projects.size === 1 ? [...projects][0]! : null;
}

function condense({ id, parents, author, committer, message, files }: ListedCommit): KnownCommit {
  const known = { id, parent: parents[0] ?? null, time: committer.time };
  if (files.length === 0 || trailerOf(message, 'Coppice-Machine')) return known;
  const helper = /claude|codex|gemini|copilot|cursor|opencode/i.exec(trailerOf(message, 'Co-authored-by') ?? '')?.[0];
  const plain = {
    at: new Date(Math.min(Math.max(0, author.time), LATEST_SECOND) * 1000).toISOString(),
    title: message.trim().split('\n', 1)[0]!.slice(0, 200) || '(no message)',
    project: commonProject(files.map((file) => file.path)),
    agent: helper?.toLowerCase() ?? null,
  };
  return { ...known, plain };
}

/** Every commit of the branch, parents first. Only those that are new since the last call are read. */
export async function loadCommits({
  context,
  snapshot: { memory, head },
}: JournalContext): Promise<readonly KnownCommit[]> {
  if (!head) return [];
  const index = storedIndex<Index>(memory, 'timeline-commits');
  const stored = index.get();
  const known = stored && (await isAncestor(memory, stored.head, head)) ? stored : null;
  if (!known) context.progress({ label: 'Reading the history' });
  const fresh = (await listCommits(memory, [head], known ? [known.head] : [])).map(condense);
  const commits = [...(known?.commits ?? []), ...fresh];
  index.put({ head, commits }, fresh.length, commits.length);
  return commits;
}
