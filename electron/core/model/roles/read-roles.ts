import { type AgentName, agentNames } from '#shared/contract/agent-names';
import type { Audience, FileRole } from '#shared/contract/roles';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { briefFiles, isStanding } from '#shared/roles/brief-files';
import { audienceOf, overlap } from '#shared/roles/audience';
import { inferRole } from '#shared/roles/infer';
import { isNamed, type Layout } from '#shared/roles/layout';
import { type Grounds, isReadme, settledRoles } from '#shared/roles/loading';
import { fileNames } from '#shared/roles/names';
import { keepingLast, once, remembering } from '#shared/remembering';
import { currentIndex, type Waiter } from '#core/storage/history/update';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { correctionsIn, readRoleEvents } from './corrections';
import { readLayout } from './read-layout';
import { readOutlines } from './outlines';
import { readOwnMachine } from './own-machine';
import { companionsOf, readImports, readLinks } from './ties';

/** What each file of a memory is to the agents that use it. */
export interface Roles {
  readonly layout: Layout;
  /** Also answers for a file that does not exist yet, by its path. */
  readonly of: (file: string) => FileRole;
  readonly audience: (file: string) => Audience;
  /** Whether one agent could read both files in one session. */
  readonly areReadTogether: (one: string, other: string) => boolean;
  /** The files of a client's brief, imports included. With no client, those that every brief has. */
  readonly inBrief: (client?: AgentName) => ReadonlySet<string>;
  /** The files of every brief that every session surely has, so that others need not repeat what they say. */
  readonly loadedByAll: () => readonly string[];
}

async function inferRoles(waiter: Waiter, snapshot: Snapshot): Promise<Roles> {
  const paths = [...snapshot.files.keys()];
  const pages = paths.filter(isMarkdown);
  const layout = readLayout(snapshot, paths);
  const corrections = correctionsIn(await readRoleEvents(waiter, snapshot));
  const grounds: Grounds = {
    layout,
    corrections,
    machine: readOwnMachine(snapshot.memory.environment, pages),
    config: snapshot.config,
    textOf: (file) => snapshot.parse(file)?.text ?? null,
  };
  const settled = remembering(settledRoles(grounds));
  const roots = once(() => pages.filter((file) => settled(file)?.role === 'loaded'));
  const imports = once(() => readImports(snapshot, roots()));

  // Where the whole repository is memory, no file is in doubt, and neither links nor history need be read.
  const isInDoubt = layout.homes.get('') !== 'whole';
  const links = once(() => readLinks(snapshot, isInDoubt ? [...roots(), ...imports().keys()] : []));
  // A project's instructions change with its documentation, so only what was learned counts here.
  const learned = new Set(isInDoubt ? roots().filter((file) => !isNamed(file, fileNames.instructions)) : []);
  const companions = learned.size > 0 ? companionsOf(await currentIndex(snapshot, waiter), learned) : new Set<string>();

  const evidence = {
    outline: (file: string) => readOutlines(snapshot)(file),
    linkedFrom: (file: string) => links().get(file),
    changesWithMemory: (file: string) => companions.has(file),
  };
  // The first that fits decides: a correction, being loaded or imported, and then the file's path, dialect and place.
  const of = remembering((file: string): FileRole => {
    const own = settled(file);
    if (own?.role === 'loaded' || own?.corrected !== undefined) return own;
    if (imports().has(file) && !isReadme(file)) return { role: 'loaded', why: `${imports().get(file)} imports it.` };
    return own ?? inferRole(layout, evidence, file);
  });
  const audience = remembering((file: string) => audienceOf(layout, file));
  const inBrief = remembering((client?: AgentName) => {
    const rootsOf = briefFiles(grounds, pages);
    const [first, ...others] = (client ? [client] : agentNames).map(rootsOf);
    const own = first!.filter((file) => others.every((files) => files.includes(file)));
    return new Set([...own, ...readImports(snapshot, own).keys()]);
  });
  return {
    layout,
    of,
    audience,
    areReadTogether: (one, other) => overlap(audience(one), audience(other)),
    inBrief,
    loadedByAll: once(() => [...inBrief(undefined)].filter((file) => isStanding(file) && !audience(file).owner)),
  };
}

const lastRoles = keepingLast<Promise<Roles>>();

export function readRoles(waiter: Waiter, snapshot: Snapshot): Promise<Roles> {
  return lastRoles(snapshot, [], () => inferRoles(waiter, snapshot));
}
