import { CoppiceError } from '#shared/errors';
import { attachedTo } from '#shared/remembering';
import type { Environment } from '#core/base/environment';
import { readCommit } from '#core/storage/git/commits';
import { memoryTree, openRepository, type Repository } from '#core/storage/git/repository';
import { itemAt } from '#core/storage/git/trees';

/** Whether a file differs between a past time and the last commit. Null if git did not hold it then. */
export type ChangedSince = (file: string, time: Date) => Promise<boolean | null>;

interface Step {
  readonly id: string;
  readonly seconds: number;
}

/** Newest first. */
async function mainLine({ git, objects }: Repository, head: string): Promise<Step[]> {
  if (git) {
    const listed = await git.text(['rev-list', '--first-parent', '--timestamp', head, '--']);
    return listed.split('\n').map((line) => ({ id: line.slice(-40), seconds: parseInt(line) }));
  }
  const steps: Step[] = [];
  for (let id: string | undefined = head; id && (await objects.find(id));) {
    const { committer, parents } = await readCommit(objects, id);
    steps.push({ id, seconds: committer.time });
    id = parents[0];
  }
  return steps;
}

function comparerAt(repository: Repository, head: string): ChangedSince {
  let steps: Promise<Step[]> | undefined;
  const blobs = new Map<string, string | null>();
  const blobAt = async (commit: string, file: string) => {
    const key = commit + file;
    if (!blobs.has(key))
      blobs.set(key, (await itemAt(repository.objects, await memoryTree(repository, commit), file))?.id ?? null);
    return blobs.get(key);
  };
  return async (file, time) => {
    const step = (await (steps ??= mainLine(repository, head))).find(({ seconds }) => seconds * 1000 <= time.getTime());
    const then = step && (await blobAt(step.id, file));
    return then ? then !== (await blobAt(head, file)) : null;
  };
}

const comparers = attachedTo((_environment: Environment) => new Map<string, { head: string; compare: ChangedSince }>());

/** For the files below a folder. One that is in no readable repository has no past. */
export function pastFileReader(environment: Environment, folder: string): ChangedSince {
  const unreadable = (error: unknown) => {
    if (error instanceof CoppiceError) return null;
    throw error;
  };
  try {
    const repository = openRepository(environment, folder);
    const head = repository.head().commit;
    const known = comparers(environment);
    if (head && known.get(folder)?.head !== head) known.set(folder, { head, compare: comparerAt(repository, head) });
    return async (file, time) => (head ? known.get(folder)!.compare(file, time).catch(unreadable) : null);
  } catch (error) {
    unreadable(error);
    return async () => null;
  }
}
