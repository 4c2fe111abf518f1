import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Drift } from '#shared/contract/decisions';
import { CoppiceError } from '#shared/contract/errors';
import { citationsOf } from '#shared/decisions/citations';
import type { Reading } from '#shared/decisions/decision';
import { midnight, noonOf } from '#shared/journal/days';
import { findProject } from '#shared/journal/project';
import type { Context } from '../context';
import { errorCode } from '../disk';
import { readCommit } from '../git/commits';
import { memoryTree, openRepository, type Repository } from '../git/repository';
import { itemAt } from '../git/trees';
import { MAX_TEXT_BYTES } from '../memory/decode';
import { attachedTo } from '../memory/open';
import { isWithin } from '../projects/checkout';
import { projectsOf } from '../projects/registry';
import type { Located } from './decisions';

/** A hash of a file below a folder, the same with either kind of line end. Null where there is no such file. */
function fingerprint(root: string, file: string): string | null {
  try {
    const real = fs.realpathSync(path.resolve(root, file));
    const stats = fs.statSync(real);
    if (!stats.isFile() || !isWithin(real, fs.realpathSync(root))) return null;
    const content =
      stats.size > MAX_TEXT_BYTES ? String(stats.size) : fs.readFileSync(real, 'latin1').replaceAll('\r\n', '\n');
    return createHash('sha256').update(content, 'latin1').digest('hex').slice(0, 12);
  } catch (error) {
    if (errorCode(error)) return null;
    throw error;
  }
}

/** Those of a new decision's cited files that exist, as they are now. */
export function fingerprintsOf(
  roots: readonly string[],
  cited: Pick<Reading, 'text' | 'evidence'>,
): Record<string, string> {
  return Object.fromEntries(
    citationsOf(cited).flatMap(({ path: file }) => {
      const hash = roots.map((root) => fingerprint(root, file)).find(Boolean);
      return hash ? [[file, hash]] : [];
    }),
  );
}

/** The last commit of the main line at a time. */
async function commitAt({ git, objects }: Repository, head: string, time: Date): Promise<string | null> {
  const seconds = Math.floor(time.getTime() / 1000);
  if (git) return (await git.text(['rev-list', '-1', '--first-parent', `--min-age=${seconds}`, head])) || null;
  for (let id: string | undefined = head; id && (await objects.find(id));) {
    const { committer, parents } = await readCommit(objects, id);
    if (committer.time <= seconds) return id;
    id = parents[0];
  }
  return null;
}

/** For a record with no fingerprints, git tells what its files were when it was made. */
function createJudge({ environment }: Context) {
  const repositories = new Map<string, Repository>();
  const trees = new Map<string, Promise<string | null>>();
  return async (root: string, file: string, time: Date): Promise<Drift['state'] | 'same' | 'unknown'> => {
    try {
      const repository = repositories.get(root) ?? repositories.set(root, openRepository(environment, root)).get(root)!;
      const head = repository.head().commit;
      if (!head) return 'unknown';
      const key = `${root} ${time.getTime()}`;
      if (!trees.has(key))
        trees.set(
          key,
          commitAt(repository, head, time).then((id) => memoryTree(repository, id)),
        );
      const then = await itemAt(repository.objects, await trees.get(key)!, file);
      if (!then) return 'unknown';
      if (!fs.existsSync(path.join(root, file))) return 'gone';
      const now = await itemAt(repository.objects, await memoryTree(repository, head), file);
      return now?.id === then.id ? 'same' : 'changed';
    } catch (error) {
      if (error instanceof CoppiceError) return 'unknown';
      throw error;
    }
  };
}

const citationsIn = attachedTo((decision: Located) => citationsOf(decision));

/** For each standing decision, the cited files that have changed or gone since. A project that is not on this machine is not judged. */
export async function driftOf(context: Context, decisions: readonly Located[]): Promise<Record<string, Drift[]>> {
  const projects = projectsOf(context.environment, context.folder());
  const judge = createJudge(context);
  const records = new Set(decisions.map(({ root, path: file }) => path.join(root, file)));
  const drifts: Record<string, Drift[]> = {};
  for (const decision of decisions.filter(({ status }) => status === 'accepted')) {
    const { id, project, place, root, date, at, cites } = decision;
    const checkouts =
      place === 'project'
        ? [root]
        : (findProject(projects, project ?? '')?.folders ?? []).filter((folder) => fs.existsSync(folder));
    const roots = [...checkouts, context.folder()];
    const isHere = !project || checkouts.length > 0;
    const time = at ? new Date(at) : midnight(Date.parse(noonOf(`${date}-28`.slice(0, 10))), 1);
    for (const { path: cited, certain } of citationsIn(decision)) {
      context.signal.throwIfAborted();
      let state: Awaited<ReturnType<typeof judge>> = 'unknown';
      if (Object.hasOwn(cites, cited)) {
        const hashes = roots.flatMap((each) => fingerprint(each, cited) ?? []);
        if (hashes.length > 0) state = hashes.includes(cites[cited]!) ? 'same' : 'changed';
        else if (isHere) state = 'gone';
      } else {
        const beside = { root, file: path.posix.join(path.posix.dirname(decision.path), cited) };
        const places = [
          ...(root ? [beside] : []),
          ...roots.map((each) => ({ root: each, file: path.posix.normalize(cited) })),
        ];
        // A link to another record is part of a chain, and that record's status may change freely.
        if (places.some((each) => records.has(path.join(each.root, each.file)))) continue;
        const inside = places.filter(({ file }) => !file.startsWith('..'));
        for (const each of inside) if (state === 'unknown') state = await judge(each.root, each.file, time);
        const isNowhere = !places.some((each) => fs.existsSync(path.join(each.root, each.file)));
        if (state === 'unknown' && certain && checkouts.length > 0 && cited.includes('/') && isNowhere) state = 'gone';
      }
      if (state === 'changed' || state === 'gone') (drifts[id] ??= []).push({ path: cited, state });
    }
  }
  return drifts;
}
