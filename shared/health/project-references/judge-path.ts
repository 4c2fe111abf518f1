import { baseName, folderOf, isMarkdown } from '../../markdown/file-kinds';
import { foldersAbove, passesThrough } from '../../roles/layout';
import { folderNames, SOURCE_FILE } from '../../roles/names';
import { BUILT, resolveFrom } from '../references/references';
import type { Evidence, Setting, Verdict } from './evidence';
import { hasExtension, isPlaceholder, type Mention } from './mention';
import { nearMiss } from './near-miss';
import { filesBelow, joinPath } from './path-index';

const FOUND: Verdict = { state: 'found' };
const UNKNOWN: Verdict = { state: 'unknown' };

/** Files that people write, as against those that a program leaves behind or reads from a person's home. */
const isWritten = (name: string) =>
  SOURCE_FILE.test(name) || isMarkdown(name) || /\.(?:sh|sql|proto|svelte|mdx|rst)$/.test(name);

const resolveIn = (base: string, path: string) => resolveFrom(`${base}/`, path);
const startOf = (path: string, tail: string) => path.slice(0, Math.max(0, path.length - tail.length - 1));

/** A path with all of its parents before it, then with fewer, and last alone. */
function readingsOf({ name, parent }: Mention): string[] {
  return [...(parent ? readingsOf(parent).map((folder) => `${folder}/${name}`) : []), name];
}

/** The folders that a command's `cd` leads to. None if it leaves the project. */
export function foldersEntered({ present }: Evidence, { bases }: Setting, runsIn: readonly string[]): string[] {
  const entered = runsIn.flatMap((folder) => bases.flatMap((base) => resolveIn(base, folder) ?? []));
  const known = entered.filter((folder) => folder === '' || present.has(folder));
  return known.length > 0 ? known : runsIn.flatMap((folder) => present.endingWith(folder.replace(/^\.\/|\/$/g, '')));
}

function isThere({ present, isOnDisk }: Evidence, path: string): boolean {
  if (path === '' || present.has(path) || isOnDisk(path)) return true;
  // A submodule is listed like a file, and an import leaves out the extension.
  return (
    foldersAbove(path).some((folder) => present.isFile(folder)) ||
    present.inside(folderOf(path)).some((other) => other.startsWith(`${path}.`) && !hasExtension(path))
  );
}

/** Where a path once was, seen from a folder that may itself have been moved since. */
function formerPlace({ present, removed }: Evidence, base: string, path: string): string | undefined {
  const here = resolveIn(base, path);
  if (here !== null && removed.has(here)) return here;
  const top = path.split('/', 1)[0]!;
  if (top === path || !present.has(joinPath(base, top))) return undefined;
  return removed.endingWith(path).find((former) => {
    const oldTop = joinPath(startOf(former, path), top);
    const isKept = (file: string) => present.has(joinPath(base, top + file.slice(oldTop.length)));
    return removed.has(oldTop) && filesBelow(removed, oldTop).some(isKept);
  });
}

/** Whether a name is its own enough that a lost file of that name, wherever it lay, is the one meant. */
function isTelling(path: string, { written }: Mention): boolean {
  if (BUILT.test(path) || isPlaceholder(path)) return false;
  if (path.includes('/')) return hasExtension(path) || written.endsWith('/');
  return isWritten(path) ? !/^[A-Z_]+\.md$/.test(path) : path.split(/[._-]/).length > 3;
}

/** An output that was once committed by mistake is not dead, and nor is a bare name that serves as an example. */
function outweighsDoubt({ removed }: Evidence, { doubt, name, form }: Mention, former: string): boolean {
  if (!doubt) return true;
  const isSpecific = name.includes('/') || form === 'run' || form === 'diagram';
  return (
    isSpecific &&
    (doubt === 'example' || [former, ...filesBelow(removed, former)].some((file) => SOURCE_FILE.test(file)))
  );
}

/** Judges one reading of a path by what is there and what once was. Null if neither knows of it. */
async function judgeByHistory(
  evidence: Evidence,
  setting: Setting,
  mention: Mention,
  path: string,
  bases: readonly string[],
): Promise<Verdict | null> {
  const places = bases.flatMap((base) => resolveIn(base, path) ?? []);
  if (places.some((place) => isThere(evidence, place))) return FOUND;
  if (places.some((place) => evidence.isIgnored(place))) return UNKNOWN;
  const elsewhere = evidence.present.endingWith(path.replace(/^(?:\.\.\/)+/, ''));
  // A bare name is that of any such file, and a path may start at a package that the text speaks of.
  const isLoose = !/link|run|diagram/.test(mention.form) && hasExtension(path) && !path.includes('/');
  if (elsewhere.some((other) => isLoose || setting.pointsAt(startOf(other, path), mention))) return FOUND;

  for (const from of bases) {
    const former = formerPlace(evidence, from, path);
    if (former === undefined) continue;
    const loss = await evidence.traceLoss(former);
    return loss.movedTo !== undefined || outweighsDoubt(evidence, mention, former)
      ? { state: 'gone', loss, from }
      : UNKNOWN;
  }
  if (elsewhere.length > 0) return FOUND;
  // A path that opens with a slash and starts at no known folder is an address, or lies on some machine.
  if (mention.doubt || (mention.written.startsWith('/') && path === mention.name) || !isTelling(path, mention))
    return null;
  const former = evidence.removed
    .endingWith(path)
    .find((each) => !passesThrough(startOf(each, path), folderNames.specimens));
  return former === undefined ? null : { state: 'gone', loss: await evidence.traceLoss(former) };
}

/** Judges a path that git has never seen. */
function judgeByLooks({ present }: Evidence, mention: Mention, bases: readonly string[]): Verdict {
  const { name, form, doubt, written } = mention;
  if (doubt || form === 'word' || isPlaceholder(name) || BUILT.test(name)) return UNKNOWN;
  const readings = form === 'diagram' || form === 'listed' ? readingsOf(mention) : [name];
  for (const path of readings)
    for (const from of bases) {
      const meant = nearMiss(present, from, path);
      if (meant) return { state: 'mistaken', meant, from };
    }
  if (form === 'link') return hasExtension(name) && !written.startsWith('/') ? { state: 'missing' } : UNKNOWN;
  const hasFolder = readings.some((path) =>
    bases.some((base) => path.includes('/') && present.has(resolveIn(base, folderOf(path)) ?? '')),
  );
  return hasFolder && isWritten(baseName(name)) && form !== 'named' ? { state: 'missing' } : UNKNOWN;
}

export async function judgePath(evidence: Evidence, setting: Setting, mention: Mention): Promise<Verdict> {
  const { name, written, form, parent, runsIn } = mention;
  const entered = runsIn && foldersEntered(evidence, setting, runsIn);
  const bases = [...(entered ?? []), ...setting.bases];
  const isRoute = written.startsWith('/') && !name.includes('/') && !hasExtension(name) && form !== 'diagram';
  if (entered?.length === 0 || isRoute || resolveIn(bases[0]!, name) === null) return UNKNOWN;

  if (parent) {
    // What moved with its folder is mended along with that.
    const above = await judgePath(evidence, setting, parent);
    const folder = above.state === 'gone' ? above.loss.movedTo : above.state === 'mistaken' ? above.meant : undefined;
    if (folder !== undefined && (above.state === 'mistaken' || isThere(evidence, `${folder}/${name}`))) return UNKNOWN;
  }
  const readings = readingsOf(mention);
  // Only a line that opens with a path is sure to hang from the folder above it, but any may do so.
  const hangs = form === 'diagram' || form === 'listed';
  if (!hangs && readings.some((path) => bases.some((base) => isThere(evidence, resolveIn(base, path) ?? path))))
    return FOUND;
  for (const path of hangs ? readings : [name, ...readings.slice(0, -1)]) {
    const verdict = await judgeByHistory(evidence, setting, mention, path, bases);
    if (verdict) return verdict;
  }
  return judgeByLooks(evidence, mention, bases);
}
