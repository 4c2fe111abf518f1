import fs from 'node:fs';
import path from 'node:path';
import { type Reference, resolveFrom } from '#shared/health/references/references';
import { findProject, projectOfFile } from '#shared/journal/project';
import { fieldsOf } from '#shared/markdown/dialect';
import { baseName, folderOf, isMarkdown } from '#shared/markdown/file-kinds';
import { resolveFolder } from '#core/base/environment';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { type Checkouts, checkoutsAt } from './checkouts';
import type { Survey } from './survey';

const wikiKey = (name: string) =>
  baseName(name)
    .replace(/\.(?:md|markdown)$/i, '')
    .normalize()
    .toLowerCase()
    .replace(/[-_ ]+/g, '-');

/** Looks for files in the memory. One that git ignores is there all the same. */
function finderIn(snapshot: Snapshot) {
  const { memory, files, gardenPaths, parse } = snapshot;
  const known = new Map<string, boolean>();
  const onDisk = (file: string) =>
    [file, file.normalize('NFD'), file.normalize()].some((name) => fs.existsSync(path.join(memory.folder, name)));
  let stems: Set<string> | undefined;
  const names = new Map<string, Set<string>>();
  const namesIn = (folder: string) =>
    new Set(
      gardenPaths
        .filter((file) => folderOf(file) === folder)
        .flatMap((file) => (parse(file) ? wikiKey(fieldsOf(parse(file)!).get('name') ?? '') : [])),
    );
  return {
    has: (file: string | null) =>
      file !== null && (files.has(file) || (known.get(file) ?? known.set(file, onDisk(file)).get(file)!)),
    hasPage(from: string, name: string) {
      stems ??= new Set([...files.keys()].flatMap((file) => [wikiKey(file), wikiKey(folderOf(file))]));
      const folder = folderOf(from);
      return (
        stems.has(wikiKey(name)) ||
        (names.get(folder) ?? names.set(folder, namesIn(folder)).get(folder)!).has(wikiKey(name))
      );
    },
  };
}

/** For each entry that names something that is gone, a sentence saying what. What this machine cannot check is never called dead. */
export async function deadReferences(snapshot: Snapshot, survey: Survey): Promise<Map<string, string>> {
  const { environment, folder } = snapshot.memory;
  const { has, hasPage } = finderIn(snapshot);
  const projects = readProjects(environment, folder);
  const opened = new Map<string, Checkouts | null>();
  const checkoutsOf = (name: string) =>
    opened.has(name)
      ? opened.get(name)!
      : opened.set(name, checkoutsAt(environment, findProject(projects, name)?.folders ?? [])).get(name)!;

  function inHome(target: string): string | null {
    const file = path.relative(folder, resolveFolder(environment, target));
    return file.startsWith('..') || path.isAbsolute(file) || has(file) ? null : `${target} is not in the memory.`;
  }

  async function faultOf(file: string, project: string | null, { kind, target }: Reference): Promise<string | null> {
    const checkouts = project ? checkoutsOf(project) : null;
    if (kind === 'decision' || target.startsWith('/')) return null;
    if (kind === 'wiki') return hasPage(file, target) ? null : `No file answers to [[${target}]].`;
    if (kind === 'commit')
      return checkouts && !(await checkouts.hasCommit(target))
        ? `The project ${project} has no commit ${target}.`
        : null;
    if (target.startsWith('~/')) return inHome(target);
    // A path that is neither the project's nor plainly the memory's could be in any repository.
    const ofMemory =
      kind !== 'path' || (isMarkdown(target) && /^(?:personal|projects|decisions|overflow)\//.test(target));
    if (!ofMemory && !checkouts) return null;
    const [beside, fromTop] = [resolveFrom(file, target), resolveFrom('', target)];
    if (beside === null || has(beside) || has(fromTop) || has(`${beside}.md`)) return null;
    if (checkouts && fromTop !== null && (await checkouts.hasPath(fromTop))) return null;
    if (kind === 'import') return `It imports ${target}, which does not exist.`;
    if (kind === 'link')
      return project && !checkouts && !isMarkdown(target) ? null : `It links to ${target}, which does not exist.`;
    return checkouts
      ? `${target} is not in the project ${project} on this machine.`
      : `${target} is not in the memory.`;
  }

  const dead = new Map<string, string>();
  for (const [file, { ids, references }] of survey.files) {
    const project = projectOfFile(file);
    for (const [position, own] of references) {
      for (const reference of own) {
        const fault = dead.has(ids[position]!) ? null : await faultOf(file, project, reference);
        if (fault) dead.set(ids[position]!, fault);
      }
    }
  }
  return dead;
}
