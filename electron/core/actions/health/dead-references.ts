import fs from 'node:fs';
import path from 'node:path';
import { unique } from '#shared/collections';
import { type Reference, resolveFrom } from '#shared/health/references/references';
import { findProject, projectOfFile } from '#shared/journal/project';
import { fieldsOf } from '#shared/markdown/dialect';
import { baseName, folderOf, isMarkdown } from '#shared/markdown/file-kinds';
import { remembering } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { checkoutsAt } from './checkouts';
import { type Finding, finding } from './finding';
import { formerFiles } from './former-files';
import type { Survey } from './survey';

const wikiKey = (name: string) =>
  baseName(name)
    .replace(/\.(?:md|markdown)$/i, '')
    .normalize()
    .toLowerCase()
    .replace(/[-_ ]+/g, '-');

/** Any repository may have a README.md or a CHANGELOG.md. */
const CONVENTIONAL = /^[A-Z\d_.-]+\.md$/;

/** Looks for files in the memory. One that git ignores is there all the same. */
function finderIn(snapshot: Snapshot) {
  const { memory, files, gardenPaths, parse } = snapshot;
  const exists = (name: string) => fs.existsSync(path.join(memory.folder, name));
  // Most of the paths that notes name are a project's, whose very folders are not here.
  const onDisk: (file: string) => boolean = remembering(
    (file) =>
      (!folderOf(file) || onDisk(folderOf(file))) &&
      unique([file, file.normalize('NFD'), file.normalize()]).some(exists),
  );
  let baseNames: Set<string> | undefined;
  let stems: Set<string> | undefined;
  const namesIn = remembering(
    (folder: string) =>
      new Set(
        gardenPaths
          .filter((file) => folderOf(file) === folder)
          .flatMap((file) => (parse(file) ? wikiKey(fieldsOf(parse(file)!).get('name') ?? '') : [])),
      ),
  );
  return {
    has: (file: string | null) => file !== null && (files.has(file) || onDisk(file)),
    hasName: (name: string) =>
      (baseNames ??= new Set([...files.keys()].map((file) => baseName(file).toLowerCase()))).has(name.toLowerCase()),
    hasPage(from: string, name: string) {
      stems ??= new Set([...files.keys()].flatMap((file) => [wikiKey(file), wikiKey(folderOf(file))]));
      return stems.has(wikiKey(name)) || namesIn(folderOf(from)).has(wikiKey(name));
    },
  };
}

/** The entries that name something that is gone. What this machine cannot check is never called dead. */
export async function findDeadReferences(context: Context, snapshot: Snapshot, survey: Survey): Promise<Finding[]> {
  const { environment, folder } = snapshot.memory;
  const { has, hasName, hasPage } = finderIn(snapshot);
  const formerly = formerFiles(context, snapshot);
  const projects = readProjects(environment, folder);
  const checkoutsOf = remembering((name: string) =>
    checkoutsAt(environment, findProject(projects, name)?.folders ?? []),
  );

  function inHome(target: string): string | null {
    const file = path.relative(folder, resolveFolder(environment, target));
    return file.startsWith('..') || path.isAbsolute(file) || has(file) ? null : `${target} is not in the memory.`;
  }

  /** A bare name may be a file of any project, so it is dead only if the reader is sent to it, or if the memory had it or has the others that its file names. */
  async function nameIsDead(file: string, { target: name, isToBeRead }: Reference): Promise<boolean> {
    if (hasName(name) || has(resolveFrom(file, name)) || CONVENTIONAL.test(name)) return false;
    const named = survey.files.get(file)!.references.flatMap(([, own]) => own.filter(({ kind }) => kind === 'name'));
    const others = named.filter(({ target }) => target !== name && !CONVENTIONAL.test(target));
    const present = others.filter(({ target }) => hasName(target)).length;
    return isToBeRead || present > others.length / 2 || (await formerly(file, name)) !== null;
  }

  async function faultOf(file: string, project: string | null, reference: Reference): Promise<string | null> {
    const { kind, target } = reference;
    const checkouts = project ? checkoutsOf(project) : null;
    if (kind === 'decision' || target.startsWith('/')) return null;
    if (kind === 'wiki') return hasPage(file, target) ? null : `No file answers to [[${target}]].`;
    if (kind === 'commit')
      return checkouts && !(await checkouts.hasCommit(target))
        ? `The project ${project} has no commit ${target}.`
        : null;
    if (kind === 'name')
      return (await nameIsDead(file, reference)) && !(await checkouts?.hasPath(target))
        ? `${target} is not in the memory.`
        : null;
    if (target.startsWith('~/')) return inHome(target);
    const [beside, fromTop] = [resolveFrom(file, target), resolveFrom('', target)];
    if (beside === null || has(beside) || has(fromTop) || has(`${beside}.md`)) return null;
    // A path that is neither the project's nor plainly the memory's could be in any repository.
    const ofMemory =
      kind !== 'path' ||
      (isMarkdown(target) &&
        (/^(?:personal|projects|decisions|overflow)\//.test(target) || (await formerly(file, target)) !== null));
    if (!ofMemory && !checkouts) return null;
    if (checkouts && fromTop !== null && (await checkouts.hasPath(fromTop))) return null;
    if (kind === 'import') return `It imports ${target}, which does not exist.`;
    if (kind === 'link')
      return project && !checkouts && !isMarkdown(target) ? null : `It links to ${target}, which does not exist.`;
    return checkouts
      ? `${target} is not in the project ${project} on this machine.`
      : `${target} is not in the memory.`;
  }

  const dead: Finding[] = [];
  for (const [file, { ids, references }] of survey.files) {
    const project = projectOfFile(file);
    for (const [position, own] of references) {
      for (const reference of own) {
        const fault = await faultOf(file, project, reference);
        if (!fault) continue;
        const { target } = reference;
        const movedTo = (await formerly(file, target))?.movedTo;
        const message = movedTo ? `${fault} It was moved to ${movedTo}.` : fault;
        const details = { message, quote: target, reference: target, ...(movedTo && { movedTo }) };
        dead.push(finding(ids[position]!, 'dead-reference', 'dead-reference', details));
        break;
      }
    }
  }
  return dead;
}
