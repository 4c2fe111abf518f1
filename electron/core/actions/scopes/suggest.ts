import fs from 'node:fs';
import path from 'node:path';
import { groupBy, unique } from '#shared/collections';
import { formatScope } from '#shared/contract/scope';
import type { SuggestedMove } from '#shared/contract/scopes';
import { estimateTokens } from '#shared/health/budget/tokens';
import { type Landmarks, projectFinder } from '#shared/health/project-mentions';
import { lineKey } from '#shared/journal/notes';
import { findProject, GENERAL, isRecorded, namedProject, type Project, slugOf } from '#shared/journal/project';
import { indexTarget } from '#shared/markdown/link-target';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { marksOf } from '#core/model/compost/marks';
import { readScopes } from '#core/model/scopes/read-scopes';

/** These say who the person or the assistant is. What they work on is a fact for every session. */
const ABOUT_SOMEONE = /(?:^|\/)(?:about[_-]?me|user|soul|identity)\.md$/i;
/** Shorter lines that several projects share are those of a template, such as "Status: active". */
const TOKENS_OF_A_RULE = 7;

function landmarksOf({ memory }: Snapshot, { slug, name, folders, remotes }: Project): Landmarks {
  const has = (file: string) => (folder: string) => fs.existsSync(path.join(folder, file));
  return {
    slug,
    name,
    addresses: [...folders, ...folders.map((folder) => labelFolder(memory.environment, folder)), ...remotes],
    hasPath: (file) => folders.some(has(file)) && !has(file)(memory.folder),
  };
}

function forOneProject(
  snapshot: Snapshot,
  projects: readonly Project[],
  entries: readonly LiveEntry[],
): SuggestedMove[] {
  const find = projectFinder(projects.map((project) => landmarksOf(snapshot, project)));
  return entries.flatMap(({ id, file, text, headings }) => {
    const found = ABOUT_SOMEONE.test(file) ? undefined : find(text, headings);
    if (!found) return [];
    const { slug, name } = found.project;
    const sign = slugOf(found.quote) === slug ? '' : ` (“${found.quote}”)`;
    const why = `Every session loads it, but it names only the project ${name}${sign}.`;
    return { ids: [id], text, to: `project:${slug}`, why };
  });
}

function forEverywhere(entries: readonly (LiveEntry & { readonly project: string })[]): SuggestedMove[] {
  const rules = entries.filter(({ text }) => estimateTokens(text) >= TOKENS_OF_A_RULE);
  return [...groupBy(rules, ({ text, leadIn = '' }) => lineKey(`${leadIn} ${text}`)).values()].flatMap((copies) => {
    const projects = unique(copies.map(({ project }) => project));
    if (projects.length < 2) return [];
    const why = `It stands in ${projects.length} projects: ${projects.join(', ')}.`;
    return { ids: copies.map(({ id }) => id), text: copies[0]!.text, to: 'everywhere', why };
  });
}

/** Entries that seem to be in the wrong scope. Keeping or pinning an entry takes it off this list. */
export async function suggestMoves(context: Context, snapshot: Snapshot): Promise<SuggestedMove[]> {
  const scopes = await readScopes(context, snapshot);
  const { kept, pinned } = await marksOf(snapshot);
  const statementsIn = (file: string) => {
    const { entries = [], blocks = [] } = snapshot.parse(file) ?? {};
    return entries.filter(
      ({ id, text, first }) =>
        !kept.has(id) &&
        !pinned.has(id) &&
        !indexTarget(text) &&
        blocks[first]!.kind !== 'row' &&
        !/[:：]\W*$/.test(text),
    );
  };
  const files = snapshot.gardenPaths.map((file) => ({ file, scope: scopes.of(file) }));
  const inProjects = files.flatMap(({ file, scope }) =>
    scope?.kind === 'project' ? { file, project: scope.name } : [],
  );
  const named = unique(inProjects.map(({ project }) => project)).filter((slug) => !findProject(scopes.projects, slug));
  const projects = [...scopes.projects, ...named.map((slug) => namedProject(slug))].filter(
    (project) => isRecorded(project) && !project.archived && project.slug !== GENERAL,
  );
  if (projects.length === 0) return [];
  const global = files.flatMap(({ file, scope }) =>
    scope && formatScope(scope) === 'everywhere' ? statementsIn(file) : [],
  );
  return [
    ...forOneProject(snapshot, projects, global),
    ...forEverywhere(
      inProjects.flatMap(({ file, project }) => statementsIn(file).map((entry) => ({ ...entry, project }))),
    ),
  ];
}
