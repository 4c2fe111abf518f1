import { agentNames, isAgentName } from '../contract/agent-names';
import { EVERYWHERE, type Scope } from '../contract/scope';
import { slugOf } from '../journal/project';
import { baseName, folderOf } from '../markdown/file-kinds';
import { audienceOf } from './audience';
import { isStanding } from './brief-files';
import { isNamed, type Layout } from './layout';
import { fileNames } from './names';

/** What decides where a scope's entries lie. */
export interface Shelves {
  readonly layout: Layout;
  /** Every path of the memory. */
  readonly paths: readonly string[];
  /** Whether the file exists and can take an entry, which a link cannot. */
  readonly isWritable: (file: string) => boolean;
  /** With no client, the files that every brief has. */
  readonly inBrief: (client?: (typeof agentNames)[number]) => ReadonlySet<string>;
}

/** The scope that a file gives its entries. Null for a file that sessions get only by asking for it. */
export function scopeOfFile({ layout, inBrief }: Shelves, file: string): Scope | null {
  const { project, machine, client, owner, skill } = audienceOf(layout, file);
  if (file.startsWith('clients/') || skill) return null;
  if (project) return { kind: 'project', name: project };
  if (machine) return { kind: 'machine', name: slugOf(machine) };
  if (inBrief().has(file)) return EVERYWHERE;
  const isOwn = !owner && isAgentName(client) && agentNames.every((one) => inBrief(one).has(file) === (one === client));
  return isOwn ? { kind: 'agent', name: client } : null;
}

function sharedFile(shelves: Shelves): string | undefined {
  const shared = [...shelves.inBrief()].filter(
    (file) => shelves.isWritable(file) && scopeOfFile(shelves, file) === EVERYWHERE,
  );
  // A new AGENTS.md would take one client's instructions from the others, where those are all that there is.
  const isBorrowed = (file: string) => audienceOf(shelves.layout, file).client !== undefined;
  return shared.find((file) => isNamed(file, fileNames.instructions)) ?? shared.find(isBorrowed);
}

/** New files go beside the instructions that all agents share, since the memory may be one folder of a repository. */
function prefixOf({ layout, inBrief }: Shelves): string {
  const folder = [...inBrief()]
    .map((file) => folderOf(file).replace(/(?:^|\/)personal$/i, ''))
    .find((each) => /^(?:whole|workspace)$/.test(layout.homes.get(each) ?? ''));
  return folder ? `${folder}/` : '';
}

/** The file that takes a scope's new entries: the one that the memory has for it, or else the usual one. */
export function fileOfScope(shelves: Shelves, scope: Scope): string {
  const { layout, paths, isWritable, inBrief } = shelves;
  const prefix = prefixOf(shelves);
  if (scope.kind === 'everywhere') return sharedFile(shelves) ?? `${prefix}AGENTS.md`;
  const own = paths.filter((file) => {
    const found = scopeOfFile(shelves, file);
    return found?.kind === scope.kind && found.name === scope.name && isWritable(file);
  });
  if (scope.kind === 'machine')
    return own.find((file) => /^machines$/i.test(baseName(folderOf(file)))) ?? `${prefix}machines/${scope.name}.md`;
  if (scope.kind === 'project') {
    const folder = own.map((file) => /^(?:.*?\/)?projects\/[^/]+\//i.exec(file)?.[0]).find(Boolean);
    const notes = own.find((file) => /(?:^|\/)projects\/[^/]+(?:\/notes)?\.md$/i.test(file));
    return notes ?? `${folder ?? `${prefix}projects/${scope.name}/`}notes.md`;
  }
  const usual = `${prefix}${scope.name.toUpperCase()}.md`;
  // Where all agents share no instructions, a client's usual file would be given to the others too.
  const isSafe =
    [...inBrief()].some((file) => isStanding(file) && !audienceOf(layout, file).client) &&
    !paths.some((file) => file.toLowerCase() === usual.toLowerCase());
  return (
    own.find((file) => isNamed(file, fileNames.instructions)) ?? (isSafe ? usual : usual.replace(/md$/, 'only.md'))
  );
}
