import { baseName, folderOf } from '../../markdown/file-kinds';
import { foldersAbove } from '../../roles/layout';
import type { Evidence, Setting, Verdict } from './evidence';
import { foldersEntered } from './judge-path';
import type { Manifest } from './manifests';
import { isPlaceholder, type Mention } from './mention';

const isEntrance = ({ file }: Manifest) => /^(?:package\.json|(?:GNU)?makefile)$/i.test(baseName(file));
const matchesAll = (pattern: RegExp) => pattern.test('\0');

/** The manifests that a command reads first. A package manager looks upwards for its own. */
function manifestsMeant(all: readonly Manifest[], folders: readonly string[], workspace?: string): Manifest[] {
  if (workspace) {
    const wanted = workspace.replace(/^\.\/|\.{3}|\/$/g, '');
    return all.filter(({ name, file }) => [name, baseName(name ?? ''), folderOf(file)].includes(wanted));
  }
  const upwards = folders.flatMap((folder) => [folder, ...foldersAbove(folder)]);
  return upwards
    .flatMap((folder) => all.filter((each) => isEntrance(each) && folderOf(each.file) === folder))
    .slice(0, 1);
}

/** Some makefiles with all that they include. It is open if one of those is not in the project. */
function withIncludes(all: readonly Manifest[], first: readonly Manifest[]) {
  const reached = new Set(first);
  let isOpen = false;
  for (const { includes } of reached)
    for (const included of includes) {
      const name = baseName(included);
      const found = all.filter((each) => (/[*%]/.test(name) ? !isEntrance(each) : baseName(each.file) === name));
      if (found.length === 0 && !name.includes('.env')) isOpen = true;
      for (const each of found) reached.add(each);
    }
  return { manifests: [...reached], isOpen };
}

export async function judgeTask(evidence: Evidence, setting: Setting, mention: Mention): Promise<Verdict> {
  const { name, form, doubt, runsIn, isPinned, workspace } = mention;
  const kind = mention.kind === 'make' ? 'make' : 'script';
  const all = evidence.manifests.filter((manifest) => manifest.kind === kind);
  const folders = runsIn ? foldersEntered(evidence, setting, runsIn) : setting.bases;
  if (folders.length === 0) return { state: 'unknown' };
  const { manifests: own, isOpen } = withIncludes(all, manifestsMeant(all, folders, workspace));
  const has = ({ tasks, patterns }: Manifest) =>
    tasks.has(name) || patterns.some((pattern) => !matchesAll(pattern) && pattern.test(name));
  if (own.some(has)) return { state: 'found' };
  const mayBeOther = kind === 'make' || form === 'word';
  if (mayBeOther && (kind === 'make' ? own : all).some(({ others }) => others.has(name))) return { state: 'unknown' };

  // A command that does not say where it runs may be meant for any package that has the task.
  const isPlaced = own.length > 0 && (isPinned || workspace !== undefined);
  const elsewhere = all.filter(has);
  if (!isPlaced && elsewhere.some(({ file }) => setting.pointsAt(folderOf(file), mention))) return { state: 'found' };
  const losses = await evidence.traceTask(kind, name);
  const loss =
    losses.find(({ file }) => own.some((each) => each.file === file)) ??
    (elsewhere.length === 0 ? losses[0] : undefined);
  if (loss)
    return {
      state: 'gone',
      loss: {
        commit: loss.commit,
        movedTo: all.some(({ tasks }) => tasks.has(loss.movedTo ?? '')) ? loss.movedTo : undefined,
      },
    };
  if (!isPlaced && elsewhere.length > 0) return { state: 'found' };
  const takesAny = isOpen || own.some(({ patterns }) => patterns.some(matchesAll));
  const isClaimed = form === 'run' && !doubt && !isPlaceholder(name) && own.length > 0 && !takesAny;
  return { state: isClaimed ? 'missing' : 'unknown' };
}
