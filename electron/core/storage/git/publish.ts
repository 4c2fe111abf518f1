import fs from 'node:fs';
import path from 'node:path';
import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { readJson, writeJson } from '#core/base/disk';
import { removeHalfWritten } from '#core/base/half-written';
import { noteWrite } from '#core/base/writes';
import { findContent, saveBackup } from './backups';
import { blobId } from './blob-id';
import { isAncestor } from './commit-stream';
import { formatSignature, messageLine, readCommit } from './commits';
import { stateRefusal } from './requirements';
import { type IndexUpdate, prepareIndex, updateIndex } from './index-file';
import { clearIfAbandoned, withLock } from './locks';
import { readRef, writeRef } from './refs';
import type { Repository } from './repository';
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

/** One move of the branch, with the index rows and working files that go with it. Paths are the memory's. */
export interface Publication {
  readonly from: string | null;
  readonly to: string;
  /** For the reflog. */
  readonly reason: string;
  readonly index: readonly IndexUpdate[];
  readonly working: readonly WorkingUpdate[];
}

/** Written before the first byte changes, so that the next start can finish the job or take it back. */
interface Intent {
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
const idOf = (content: Content | null) => content && blobId(content.bytes);

/** Keeps other git programs from committing meanwhile. It may be nested. */
export function withGitLocks<Value>({ gitdir }: Repository, ref: string, work: () => Promise<Value>): Promise<Value> {
  const holding = (name: string, inner: () => Promise<Value>) =>
    withLock(path.join(gitdir, `${name}.lock`), inner, GIT_LOCK_PATIENCE_MS);
  return holding('index', () => holding(ref, work));
}

/** A kill between writing a file and renaming it leaves it behind, where `git add` would find it. */
function sweepWorkingFolders({ folder }: Repository, { working }: Intent): void {
  for (const parent of unique(working.map((step) => path.dirname(path.join(folder, step.path)))))
    removeHalfWritten(parent);
}

/** Moving the branch is the point of no return: before it the files go back, after it the index follows. */
async function finishOrRollBack(repository: Repository, intent: Intent): Promise<void> {
  sweepWorkingFolders(repository, intent);
  const tip = readRef(repository.gitdir, intent.ref);
  if (tip === intent.to && repository.head().ref === intent.ref) {
    await updateIndex(
      repository,
      intent.index.map((update) => ({ ...update, isFresh: false })),
    );
  } else if (!tip || !(await isAncestor(repository, intent.to, tip))) {
    for (const { path: file, before, after } of [...intent.working].reverse()) {
      // A file that someone has written to since is theirs, and shows up as an edit.
      if (idOf(readWorking(repository.folder, file)) !== after) continue;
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
  if (fs.existsSync(intentFile(repository))) await asWriter(repository, async () => {});
  for (const name of ['coppice', 'index', repository.head().ref])
    clearIfAbandoned(path.join(repository.gitdir, `${name}.lock`));
}

async function appendReflog(repository: Repository, ref: string, { from, to, reason }: Publication): Promise<void> {
  const { committer } = await readCommit(repository.objects, to);
  const who = formatSignature({ ...committer, time: Math.floor(repository.environment.now().getTime() / 1000) });
  for (const name of ['HEAD', ref]) {
    const file = path.join(repository.gitdir, 'logs', name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(file, `${from ?? '0'.repeat(40)} ${to} ${who}\tcoppice: ${messageLine(reason)}\n`);
  }
}

/**
 * Moves the branch, the index and the working files together, or none of them. It fails with `changed` if the branch
 * or one of the files is no longer what the caller read.
 */
export function publish(repository: Repository, publication: Publication): Promise<void> {
  const { from, to, index } = publication;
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
        before: before && { id: idOf(before)!, mode: before.mode },
        after: idOf(after),
      }));
      writeJson(intentFile(repository), { ref, from, to, index, working: steps } satisfies Intent);
      let written = 0;
      let placeIndex: () => void;
      try {
        for (const { path: file, before, after } of working) {
          if (idOf(readWorking(repository.folder, file)) !== idOf(before))
            throw new CoppiceError(
              'changed',
              `${file} changed on disk meanwhile.`,
              'Nothing was changed. Look at it again.',
            );
          writeWorking(repository.folder, file, after);
          written++;
        }
        placeIndex = await prepareIndex(repository, index);
        writeRef(repository.gitdir, ref, to);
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
      noteWrite(repository.folder);
      placeIndex();
      fs.rmSync(intentFile(repository));
      await appendReflog(repository, ref, publication).catch(() => {});
    });
  });
}
