import { CoppiceError } from '#shared/errors';
import { isUnder } from '#shared/format/paths';
import { labelFolder } from '#core/base/environment';
import { checkOut, hashWorking } from '#core/storage/git/conversion';
import type { Converting } from '#core/storage/git/filters';
import { readStaged } from '#core/storage/git/index-file';
import type { Move, Publication, WorkingUpdate } from '#core/storage/git/publish';
import { memoryTree, type Repository, wholeRepository } from '#core/storage/git/repository';
import { isAttributesFile, readGitRequirements, writeRefusal } from '#core/storage/git/requirements';
import { isRegular, MODE, type TreeChange, type TreeItem } from '#core/storage/git/trees';
import { type Content, readWorking } from '#core/storage/git/working-files';
import { asWritten, type Checkout, isObstructed, modeToStore, planCheckout } from '../checkout';
import { baseTree, mergeBases } from '../merge/bases';
import { type Differences, sameVersion } from '../merge/versions';
import type { Plan } from '../plan';
import { nameSome, refuseBadPaths, refuseUnholdable, UNTOUCHED } from '../refusals';
import { diffOutside, rootTree } from './changes';

function refuse({ environment, root }: Repository, cause: string, files: readonly string[], remedy: string): void {
  if (files.length === 0) return;
  throw new CoppiceError(
    'outside-memory',
    `${cause}: ${nameSome(files)}.`,
    `${UNTOUCHED} ${remedy} in ${labelFolder(environment, root)}, then sync again.`,
  );
}

const isSubmodule = (item: TreeItem | null) => item?.mode === MODE.submodule;

/** New attributes may change how the memory's own files are stored, and a submodule has a checkout of its own. */
const needsGit = ({ path, before, after }: TreeChange) =>
  isAttributesFile(path) || isSubmodule(before) !== isSubmodule(after);

function clash(one: TreeChange, other: TreeChange): boolean {
  if (one.path === other.path) return !sameVersion(one.after, other.after);
  return Boolean(one.after && other.after) && (isUnder(one.path, other.path) || isUnder(other.path, one.path));
}

/** What a merge takes from the remote outside the memory. Files there are taken whole or left to git, never combined. */
export async function mergeOutside(memory: Repository, head: string | null, plan: Plan): Promise<TreeChange[]> {
  const tip = plan.incoming.at(-1)?.id;
  if (!memory.prefix || !tip) return [];
  const pull = 'Run "git pull --no-rebase"';
  if (plan.merged!.theirs.size > 0 && !(await memoryTree(memory, tip)))
    refuse(memory, "The remote has moved or removed the memory's folder", [memory.prefix], pull);
  const drafting = { ...memory, objects: plan.objects };
  const base = await baseTree(wholeRepository(drafting), await mergeBases(memory, plan.incoming));
  const mine = await diffOutside(drafting, base, await rootTree(memory, head));
  const theirs = [...(await diffOutside(drafting, base, await rootTree(memory, tip))).values()];
  const own = [...mine.values()];
  const clashing = theirs.filter((change) => own.some((other) => clash(change, other))).map(({ path }) => path);
  refuse(memory, 'Commits here and on the remote both change files outside the memory', clashing, pull);
  const taken = theirs.filter(({ path }) => !mine.has(path));
  const leftToGit = taken.filter(needsGit).map(({ path }) => path);
  refuse(memory, 'The remote changes attributes or submodules outside the memory', leftToGit, pull);
  return taken;
}

async function isUnedited(source: Converting, { path, before }: TreeChange, content: Content | null): Promise<boolean> {
  if (!before || !content) return !before && !content;
  const { memory, requirements } = source;
  if (modeToStore(requirements.config, content, before) !== before.mode) return false;
  if (memory.objects.idOf(content.bytes) === before.id) return true;
  if (!requirements.converts || !isRegular(content)) return false;
  return (
    (await hashWorking(source, [path]))[0] === before.id ||
    content.bytes.equals((await checkOut(source, path, before)).bytes)
  );
}

/** As in `git pull`, a file is replaced only if it has no uncommitted work, staged or not, and nothing is in its way. */
async function replaceUnedited(whole: Repository, incoming: Differences): Promise<WorkingUpdate[]> {
  const staged = await readStaged(whole);
  const readRules = (file: string) => [file, readWorking(whole.folder, file)?.bytes.toString() ?? ''] as const;
  const attributes = new Map([...staged.keys(), '.gitattributes'].filter(isAttributesFile).map(readRules));
  const source = { memory: whole, requirements: await readGitRequirements(whole, attributes) };
  const refusal = writeRefusal(whole, source.requirements);
  if (refusal) throw refusal;
  const leaving = new Set([...incoming.values()].filter(({ after }) => !after).map(({ path }) => path));
  const updates: WorkingUpdate[] = [];
  const busy: string[] = [];
  for (const change of incoming.values()) {
    const { path, before, after } = change;
    if (!sameVersion(staged.get(path) ?? null, before)) busy.push(path);
    else if (!isSubmodule(after)) {
      const content = readWorking(whole.folder, path);
      if (!(await isUnedited(source, change, content)) || (after && isObstructed(whole.folder, path, leaving)))
        busy.push(path);
      const isCommitted = content !== null && whole.objects.idOf(content.bytes) === before?.id;
      updates.push({
        path,
        before: content,
        after: after && asWritten(source.requirements.config, await checkOut(source, path, after)),
        isCommitted,
      });
    }
  }
  const cause = 'Incoming commits change files outside the memory that hold uncommitted work';
  refuse(whole, cause, busy, 'Commit, stash or move that work');
  return updates;
}

/** Adds what a move of the branch changes outside the memory to the memory's own checkout. */
export async function withOutside(
  memory: Repository,
  { from, to }: Move,
  own: Checkout,
): Promise<Pick<Publication, 'index' | 'working' | 'isFromRoot'>> {
  if (!memory.prefix) return own;
  const incoming = await diffOutside(memory, await rootTree(memory, from), await rootTree(memory, to));
  if (incoming.size === 0) return own;
  refuseBadPaths(incoming);
  const whole = wholeRepository(memory);
  refuseUnholdable(whole, await memory.config(), incoming);
  const rest = await planCheckout(whole, incoming, (present) => replaceUnedited(whole, present));
  const fromRoot = <Update extends { readonly path: string }>(update: Update) => ({
    ...update,
    path: memory.prefix + update.path,
  });
  return {
    index: [...own.index.map(fromRoot), ...rest.index],
    working: [...own.working.map(fromRoot), ...rest.working],
    isFromRoot: true,
  };
}
