import fs from 'node:fs';
import path from 'node:path';
import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { readJson, writeJson } from '#core/base/disk';
import { removeHalfWritten } from '#core/base/half-written';
import { noteWrite } from '#core/base/writes';
import { findContent, saveBackup } from './backups';
import { isAncestor } from './commit-stream';
import { formatSignature, messageLine, readCommit } from './commits';
import { stateRefusal } from './requirements';
import { isInsideHook } from './hooks';
import { type IndexUpdate, prepareIndex, updateIndex } from './index-file';
import { clearIfAbandoned, withLock } from './locks';
import { type Repository, wholeRepository } from './repository';
import type { TreeItem } from './trees';
import { type Content, readWorking, writeWorking } from './working-files';

export interface WorkingUpdate {
  readonly path: string;
  /** What the file held when the caller read it. If it holds anything else by now, nothing is published. */
  readonly before: Content | null;
  readonly after: Content | null;
  /** A commit holds these very bytes of `before`, so they need no backup. */
  readonly isCommitted?: boolean;
}

export interface Move {
  readonly from: string | null;
  readonly to: string;
  /** For the reflog. */
  readonly reason: string;
}

/** One move of the branch, with the index rows and working files that go with it. Paths are the memory's. */
export interface Publication extends Omit<Move, 'to'> {
  /** The commit, or a step that makes it once the files are written, where hooks will read them. */
  readonly to: string | (() => Promise<string>);
  readonly index: readonly IndexUpdate[];
  readonly working: readonly WorkingUpdate[];
  /** The paths start at the repository's root instead, because some lie outside the memory. */
  readonly isFromRoot?: boolean;
}

/** Written before the first byte changes, so that the next start can finish the job or take it back. */
interface Intent extends Pick<Publication, 'isFromRoot'> {
  readonly ref: string;
  readonly from: string | null;
  readonly to: string;
  readonly index: readonly IndexUpdate[];
  readonly working: readonly {
    readonly path: string;
    readonly before: TreeItem | null;
    readonly after: string | null;
  }[];
}

const GIT_LOCK_PATIENCE_MS = 5000;
const intentFile = ({ folders }: Repository) => path.join(folders.state, 'intent.json');
const idOf = ({ objects }: Repository, content: Content | null) => content && objects.idOf(content.bytes);
const readWorkingId = (repository: Repository, file: string) => idOf(repository, readWorking(repository.folder, file));

/** The files by which git locks the index and a branch. A reftable has no file for each branch. */
const gitLocks = ({ gitdir, common, refs }: Repository, ref: string | null) => [
  path.join(gitdir, 'index.lock'),
  ...(ref && !refs.isTable ? [path.join(common, `${ref}.lock`)] : []),
];

/** Keeps other git programs from committing meanwhile. It may be nested. */
export function withGitLocks<Value>(repository: Repository, ref: string, work: () => Promise<Value>): Promise<Value> {
  const [index, branch] = gitLocks(repository, ref);
  return withLock(index!, () => (branch ? withLock(branch, work, GIT_LOCK_PATIENCE_MS) : work()), GIT_LOCK_PATIENCE_MS);
}

/** A kill between writing a file and renaming it leaves it behind, where `git add` would find it. */
function sweepWorkingFolders({ folder }: Repository, { working }: Intent): void {
  for (const parent of unique(working.map((step) => path.dirname(path.join(folder, step.path)))))
    removeHalfWritten(parent);
}

/** Moving the branch is the point of no return: before it the files go back, after it the index follows. */
async function finishOrRollBack(memory: Repository, intent: Intent): Promise<void> {
  const repository = intent.isFromRoot ? wholeRepository(memory) : memory;
  sweepWorkingFolders(repository, intent);
  const tip = repository.refs.read(intent.ref);
  if (tip === intent.to && repository.head().ref === intent.ref) {
    await updateIndex(
      repository,
      intent.index.map((update) => ({ ...update, isFresh: false })),
    );
  } else if (!tip || !(await isAncestor(repository, intent.to, tip))) {
    for (const { path: file, before, after } of [...intent.working].reverse()) {
      // A file that someone has written to since is theirs, and shows up as an edit.
      if (readWorkingId(repository, file) !== after) continue;
      const bytes = before && (await findContent(repository, before.id));
      if (!before || bytes) writeWorking(repository.folder, file, before && { bytes: bytes!, mode: before.mode });
    }
  }
  fs.rmSync(intentFile(repository), { force: true });
}

/** Runs work as the memory's only writer, after finishing whatever a dead one left. It may be nested. */
export function asWriter<Value>(repository: Repository, work: () => Promise<Value>): Promise<Value> {
  return withLock(path.join(repository.gitdir, 'coppice.lock'), async () => {
    const intent = readJson<Intent>(intentFile(repository));
    if (intent) await withGitLocks(repository, intent.ref, () => finishOrRollBack(repository, intent));
    return work();
  });
}

/** For readers: repairs what a killed writer left, and otherwise touches nothing. */
export async function recover(repository: Repository): Promise<void> {
  // Inside a commit hook, the writer is alive and waits for this very process.
  if (isInsideHook(repository)) return;
  if (fs.existsSync(intentFile(repository))) await asWriter(repository, async () => {});
  for (const file of [path.join(repository.gitdir, 'coppice.lock'), ...gitLocks(repository, repository.head().ref)])
    clearIfAbandoned(file);
}

async function appendReflog(repository: Repository, ref: string, { from, to, reason }: Move): Promise<void> {
  const { committer } = await readCommit(repository.objects, to);
  const who = formatSignature({ ...committer, time: Math.floor(repository.environment.now().getTime() / 1000) });
  for (const file of [path.join(repository.gitdir, 'logs', 'HEAD'), path.join(repository.common, 'logs', ref)]) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(file, `${from ?? '0'.repeat(to.length)} ${to} ${who}\t${reason}\n`);
  }
}

/**
 * Moves the branch, the index and the working files together, or none of them. It fails with `changed` if the branch
 * or one of the files is no longer what the caller read.
 */
export function publish(memory: Repository, publication: Publication): Promise<void> {
  const { from, index, isFromRoot } = publication;
  const repository = isFromRoot ? wholeRepository(memory) : memory;
  const reason = `coppice: ${messageLine(publication.reason)}`;
  // Removals go first, so that a file can give way to a folder of the same name.
  const working = [...publication.working].sort(
    (left, right) => Number(left.after !== null) - Number(right.after !== null),
  );
  return asWriter(repository, async () => {
    const { ref } = repository.head();
    if (!ref) throw stateRefusal(repository)!;
    await withGitLocks(repository, ref, async () => {
      const refusal = stateRefusal(repository);
      if (refusal) throw refusal;
      const head = repository.head();
      if (head.ref !== ref || head.commit !== from)
        throw new CoppiceError(
          'changed',
          'Another program made a commit meanwhile.',
          'Nothing was changed. Try again.',
        );
      for (const { before, isCommitted } of working) if (before && !isCommitted) saveBackup(repository, before.bytes);
      const steps = working.map(({ path: file, before, after }) => ({
        path: file,
        before: before && { id: idOf(repository, before)!, mode: before.mode },
        after: idOf(repository, after),
      }));
      let to = typeof publication.to === 'string' ? publication.to : '';
      const saveIntent = () =>
        writeJson(intentFile(repository), { ref, from, to, index, working: steps, isFromRoot } satisfies Intent);
      saveIntent();
      let written = 0;
      let placeIndex: () => void;
      try {
        for (const { path: file, before, after } of working) {
          if (readWorkingId(repository, file) !== idOf(repository, before))
            throw new CoppiceError(
              'changed',
              `${file} changed on disk meanwhile.`,
              'Nothing was changed. Look at it again.',
            );
          writeWorking(repository.folder, file, after);
          written++;
        }
        if (typeof publication.to !== 'string') {
          to = await publication.to();
          saveIntent();
        }
        placeIndex = await prepareIndex(repository, index);
        repository.refs.write(ref, to, { from, reason });
      } catch (error) {
        await finishOrRollBack(repository, {
          ref,
          from,
          to: from === to ? '' : to,
          index,
          working: steps.slice(0, written),
        });
        throw error;
      }
      noteWrite(memory.folder);
      placeIndex();
      fs.rmSync(intentFile(repository));
      if (!repository.refs.isTable) await appendReflog(repository, ref, { from, to, reason }).catch(() => {});
    });
  });
}
