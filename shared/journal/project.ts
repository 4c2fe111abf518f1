import { unique } from '../collections';
import { rememberingMany } from '../remembering';

/** From the most open to the most closed. */
export const projectModes = ['synced', 'local', 'ignored'] as const;

export type ProjectMode = (typeof projectModes)[number];

export interface Project {
  readonly slug: string;
  readonly name: string;
  readonly mode: ProjectMode;
  /** False while the mode is only this machine's default. */
  readonly chosen: boolean;
  readonly archived: boolean;
  /** As `host/path`, so that SSH and HTTPS addresses of one repository are equal. */
  readonly remotes: readonly string[];
  /** Where it is on this machine. */
  readonly folders: readonly string[];
  /** The slugs of projects that were merged into it. */
  readonly aliases: readonly string[];
}

/** What the ledger, or this machine, says about one project. */
export interface ProjectFacts {
  readonly name: string;
  readonly remotes?: readonly string[];
  readonly mode?: ProjectMode;
  readonly archived?: boolean;
  readonly mergedInto?: string | null;
}

export interface OwnFacts extends ProjectFacts {
  readonly folders?: readonly string[];
  /** The default when a hook first saw it. A later change of default does not publish what was local. */
  readonly firstMode?: ProjectMode;
}

/** Holds the records that belong to no project. */
export const GENERAL = 'general';

/** Safe as a file name. Empty for a name with no letter or digit. */
export const slugOf = rememberingMany((name) => {
  const lower = name.toLowerCase().normalize('NFC');
  // Most names are ASCII, which spares every hook compiling a pattern for the letters of all scripts.
  const words = lower.match(/[^ -~]/.test(lower) ? /[\p{L}\p{M}\p{N}]+/gu : /[a-z\d]+/g) ?? [];
  return Array.from(words.join('-')).slice(0, 60).join('').replace(/-$/, '');
});

export function runbookOf(slug: string): string {
  return `projects/${slug}/runbook.md`;
}

/** The slug of the project that a file of the memory belongs to: `projects/NAME/…` or `projects/NAME.md`, at any depth. */
export function projectOfFile(file: string): string | null {
  return slugOf(/(?:^|\/)projects\/([^/]+?)(?:\/|\.md$)/i.exec(file)?.[1] ?? '') || null;
}

/** Whether its text is kept out of the repository, and so off the remote. */
export const isPrivate = ({ mode }: Pick<Project, 'mode'>) => mode !== 'synced';

/** Whether anything is written for it, or read from its folders. */
export const isRecorded = ({ mode }: Pick<Project, 'mode'>) => mode !== 'ignored';

/** A project that is known only by its name. */
export function namedProject(name: string, mode: ProjectMode = 'synced'): Project {
  return { slug: slugOf(name), name, mode, chosen: true, archived: false, remotes: [], folders: [], aliases: [] };
}

export function findProject<Found extends Project>(projects: readonly Found[], name: string): Found | undefined {
  const slug = slugOf(name);
  return projects.find((project) => project.slug === slug || project.aliases.includes(slug));
}

/** The more closed of two modes. */
export const stricterMode = (one: ProjectMode, other: ProjectMode): ProjectMode =>
  projectModes.indexOf(one) > projectModes.indexOf(other) ? one : other;

/** What a record or a proposal says of where it came from. */
export interface Origin {
  readonly project?: string | null;
  readonly agent?: string | null;
}

/** Whether text must stay on this machine. An agent that is in no project may be at work on any of them. */
export function staysOnMachine(projects: readonly Project[], { project, agent }: Origin): boolean {
  const hidden = projects.filter(isPrivate);
  const slug = slugOf(project ?? '') || GENERAL;
  return findProject(hidden, slug) !== undefined || (Boolean(agent) && slug === GENERAL && hidden.length > 0);
}

/** `host/path` without scheme, credentials, port or `.git`. Null for a path on disk, which names nothing elsewhere. */
export function remoteKey(address: string): string | null {
  const pattern = address.includes('://')
    ? /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/([^?#]+)/i
    : /^(?:[^/@]+@)?([^/\\:]{2,}):(.+)/;
  const [, host, path] = pattern.exec(address.trim()) ?? [];
  if (!host || !path || address.startsWith('file:')) return null;
  const parts = path.split('/').filter((part) => part && part !== '_git');
  if (host === 'ssh.dev.azure.com') parts.shift();
  return [host.replace(/^(?:ssh|altssh|www)\./, ''), ...parts]
    .join('/')
    .replace(/\.git$/, '')
    .toLowerCase();
}

const union = (...lists: (readonly string[] | undefined)[]) => unique(lists.flatMap((list) => list ?? []));

function combine(slug: string, shared?: ProjectFacts, own?: OwnFacts): Project {
  // Where the two disagree the more private wins, so no other machine can make this one publish.
  const chosen = projectModes.findLast((mode) => mode === shared?.mode || mode === own?.mode);
  return {
    slug,
    name: shared?.name ?? own?.name ?? slug,
    mode: chosen ?? own?.firstMode ?? 'synced',
    chosen: chosen !== undefined || !own?.firstMode,
    archived: own?.archived ?? shared?.archived ?? false,
    remotes: union(shared?.remotes, own?.remotes),
    folders: own?.folders ?? [],
    aliases: [],
  };
}

/** Joins what the ledger and this machine know, and folds merged projects into the one that they joined. */
export function combineProjects(shared: readonly ProjectFacts[], own: readonly OwnFacts[]): Project[] {
  const sharedBySlug = new Map(shared.map((facts) => [slugOf(facts.name), facts]));
  const ownBySlug = new Map(own.map((facts) => [slugOf(facts.name), facts]));
  const projectOf = (slug: string) => combine(slug, sharedBySlug.get(slug), ownBySlug.get(slug));
  const destinationOf = (slug: string) => {
    const chain = new Set([slug]);
    for (const link of chain) {
      const facts = ownBySlug.get(link);
      // Another machine's merge must not put what the person keeps here under a synced project.
      const isKeptHere = isPrivate({ mode: facts?.mode ?? 'synced' });
      const next = facts?.mergedInto ?? (isKeptHere ? null : sharedBySlug.get(link)?.mergedInto);
      if (!next) return link;
      chain.add(slugOf(next));
    }
    // Two machines merged the same projects in opposite directions.
    return [...chain].sort()[0]!;
  };
  const projects = new Map<string, Project>();
  for (const slug of union([...sharedBySlug.keys()], [...ownBySlug.keys()]).filter(Boolean)) {
    const home = destinationOf(slug);
    const into = projects.get(home) ?? projectOf(home);
    const { remotes, folders } = projectOf(slug);
    const aliases = slug === home ? into.aliases : [...into.aliases, slug];
    projects.set(home, {
      ...into,
      aliases,
      remotes: union(into.remotes, remotes),
      folders: union(into.folders, folders),
    });
  }
  return [...projects.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1));
}
