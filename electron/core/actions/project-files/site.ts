import fs from 'node:fs';
import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import { findProject, isRecorded, type Project, slugOf } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import { isWithin } from '#core/base/paths';
import { findGit, runnerIn } from '#core/storage/git/system-git';
import { findCheckout, realFolder } from '#core/model/projects/checkout';
import { readProjects } from '#core/model/projects/registry';
import { identifyFolder } from '#core/model/projects/resolve';

/** A project's folder on this machine. */
export interface Site {
  readonly slug: string;
  readonly name: string;
  /** The top of its repository, or else its own folder. */
  readonly top: string;
  /** Its folder from the top, with `/`. Empty where they are one. */
  readonly folder: string;
  /** Asks git, in the top. Null without git or a repository. */
  readonly git: ((...words: string[]) => Promise<Buffer>) | null;
}

/** Looking must start no file monitor, and a partial clone must fetch nothing. */
const ONLY_LOOK = ['core.fsmonitor=false', 'protocol.allow=never', 'log.showSignature=false', 'log.follow=false'];

function siteAt({ environment, signal }: Context, { slug, name }: Pick<Project, 'slug' | 'name'>, known: string): Site {
  const folder = realFolder(known);
  const found = findCheckout(folder)?.root;
  // A repository of dotfiles at home is not that of every folder below it.
  const root = found && !isWithin(realFolder(environment.home), found) ? found : null;
  const [top, system] = [root ?? folder, root && findGit(environment)];
  const variables = { GIT_LITERAL_PATHSPECS: '0', GIT_NO_LAZY_FETCH: '1' };
  const settings = ONLY_LOOK.flatMap((setting) => ['-c', setting]);
  return {
    slug,
    name,
    top,
    folder: path.relative(top, folder).split(path.sep).join('/'),
    git: system
      ? async (...words) => (await runnerIn(system, top).run([...settings, ...words], { variables, signal })).output
      : null,
  };
}

/** Of a project's clones and worktrees: the one that the person is in, or else a main one. */
function siteOfProject(context: Context, project: Project): Site | null {
  const folders = project.folders.filter((folder) => fs.existsSync(folder));
  const folder =
    folders.find((each) => context.host === 'cli' && isWithin(realFolder(context.environment.cwd), each)) ??
    folders.find((each) => findCheckout(each)?.mainRoot === each) ??
    folders[0];
  return folder ? siteAt(context, project, folder) : null;
}

/** The project that a folder lies in, whether or not it is registered. */
function siteOfFolder(context: Context, folder: string): Site | null {
  const seen = identifyFolder(context.environment, context.folder(), folder);
  return seen && siteAt(context, { name: seen.name, slug: seen.project?.slug ?? slugOf(seen.name) }, seen.root);
}

/** The projects that have a bed in the garden. */
export function listSites(context: Context): Site[] {
  return readProjects(context.environment, context.folder())
    .filter((project) => isRecorded(project) && !project.archived)
    .flatMap((project) => siteOfProject(context, project) ?? []);
}

/** Those, after the one in which a command was typed. */
export function listSitesInReach(context: Context): Site[] {
  const here = context.host === 'cli' ? siteOfFolder(context, context.environment.cwd) : null;
  return [...(here?.git ? [here] : []), ...listSites(context)];
}

/** By a project's name, or by a folder in it. */
export function findSite(context: Context, typed: string): Site {
  const { environment } = context;
  const isPath = /^[.~]|[\\/]/.test(typed);
  const project = isPath ? undefined : findProject(readProjects(environment, context.folder()), typed);
  const folder = resolveFolder(environment, typed);
  const site =
    (project && siteOfProject(context, project)) ??
    listSitesInReach(context).find(({ slug }) => !isPath && slug === slugOf(typed)) ??
    (!project && fs.existsSync(folder) ? siteOfFolder(context, folder) : null);
  if (site) return site;
  throw new CoppiceError(
    'not-found',
    project ? `The project ${project.name} has no folder on this machine.` : `There is no project called ${typed}.`,
    'Give its folder instead, or add it with "coppice project add FOLDER".',
  );
}
