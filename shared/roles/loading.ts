import { isArchive } from '../archive/archive';
import type { FileRole } from '../contract/roles';
import type { Config } from '../format/config';
import { isGuarded } from '../format/paths';
import { slugOf } from '../journal/project';
import { baseName, folderOf, isMarkdown, skillOf, isOverflow } from '../markdown/file-kinds';
import { readFields, splitFrontMatter } from '../markdown/front-matter';
import { audienceOf } from './audience';
import { correctionOf, type Corrections } from './corrections';
import { homeOf, isNamed, type Layout, namesIn, passesThrough } from './layout';
import { fileNames, folderNames, stemOf } from './names';
import { matcherOf, textsIn } from './patterns';

/** What decides whether a file is loaded of itself, and not through another. */
export interface Grounds {
  readonly layout: Layout;
  readonly config: Config;
  readonly corrections: Corrections;
  /** The slug of the machine whose agents are meant. */
  readonly machine: string | undefined;
  /** Asked only for the files that `isRule` accepts. */
  readonly textOf: (file: string) => string | null;
}

export function briefPatterns({ brief }: Config): { include: string[]; exclude: string[] } {
  const { include, exclude } = (brief ?? {}) as { include?: unknown; exclude?: unknown };
  return { include: textsIn(include), exclude: textsIn(exclude) };
}

export const isArchived = (file: string) => isArchive(file) || passesThrough(folderOf(file), folderNames.archive);

export const isReadme = (file: string) => fileNames.readme.test(stemOf(baseName(file)));

/** The slug of the machine whose agents load a file named `machines/NAME.md`. */
export const machineOfFile = (file: string) => slugOf(/(?:^|\/)machines\/([^/]+)\.md$/i.exec(file)?.[1] ?? '');

/** Whether the file lies in a client's folder of rules. */
export function isRule(layout: Layout, file: string): boolean {
  const home = homeOf(layout, file);
  if (home?.kind !== 'settings' || !isMarkdown(file)) return false;
  return (
    /rules$/i.test(home.folder) || folderNames.rules.test(namesIn(folderOf(file))[namesIn(home.folder).length] ?? '')
  );
}

/** Cursor, Claude Code, Copilot, Windsurf and Kiro each have a field that ties a rule to some files or to a request. */
function isConditional(file: string, text: string): boolean {
  const fields = readFields(splitFrontMatter(text).header);
  if (/\.mdc$/i.test(file) || fields.has('alwaysApply')) return fields.get('alwaysApply')?.toLowerCase() !== 'true';
  const when = fields.get('applyTo') ?? fields.get('trigger') ?? fields.get('inclusion');
  return when === undefined ? fields.has('paths') : !/^(?:\*\*(?:\/\*)?|always(?:_on)?)$/i.test(when);
}

const isPersonal = ({ homes }: Layout, file: string) => {
  const at = `/${file}`.toLowerCase().indexOf('/personal/');
  return at === 0 || (at > 0 && homes.get(file.slice(0, at - 1)) === 'whole');
};

/** Why custom has some agent load a file at every start, if it does. */
export function reasonByCustom({ layout, machine, textOf }: Grounds, file: string): string | undefined {
  if (!isMarkdown(file) || !isGuarded(file) || isArchived(file) || isOverflow(file) || isReadme(file)) return undefined;
  if (isPersonal(layout, file)) return 'Every brief holds the files of personal/.';
  if (skillOf(file)) return undefined;
  const folder = folderOf(file);
  const home = layout.homes.get(folder);
  const name = baseName(file);
  if (machine && machineOfFile(file) === machine && (folderOf(folder) === '' || layout.homes.has(folderOf(folder))))
    return 'The agents on this machine load it at every start.';
  if (isNamed(file, fileNames.instructions) && (folder === '' || home)) return `Agents load ${name} at every start.`;
  if (/^(?:user|memory)\.md$/i.test(name) && (home === 'store' || /^(?:clients\/.+|memory|memories)$/i.test(folder))) {
    const { owner } = audienceOf(layout, file);
    return `It is the memory that ${owner ? `the agent “${baseName(owner)}”` : 'an agent'} loads at every start.`;
  }
  const isOwn = home === 'workspace' || ((folder === '' || home) && /^(?:soul|user|memory)\./i.test(name));
  if (isOwn && isNamed(file, fileNames.workspace)) return `An assistant loads its ${name} at every start.`;
  if (home === 'bank' && !/^(?:\d+[_-])?decision[_-]?log\./i.test(name))
    return 'A memory bank is read whole at every start.';
  if (isRule(layout, file) && !isConditional(file, textOf(file) ?? '')) return 'It is a rule that always applies.';
  return undefined;
}

/** The role that the person's correction gives. That of a folder leaves alone what was moved out so as not to be loaded. */
function correctedRole(corrections: Corrections, file: string): FileRole | undefined {
  const correction = correctionOf(corrections, file);
  if (!correction) return undefined;
  const { path, role } = correction;
  if (path === file.normalize()) return { role, why: 'You set this role.', corrected: path };
  if (isArchived(file.slice(path.length)) || !isGuarded(file) || (role === 'loaded' && isOverflow(file)))
    return undefined;
  return { role, why: `You set this role for ${path === '' ? 'the whole memory' : `${path}/`}.`, corrected: path };
}

/** Gives the roles that follow from corrections, from the brief's settings and from what clients load by custom. */
export function settledRoles(grounds: Grounds): (file: string) => FileRole | undefined {
  const { include, exclude } = briefPatterns(grounds.config);
  const [included, excluded] = [include.map(matcherOf), exclude.map(matcherOf)];
  return (file) => {
    const corrected = correctedRole(grounds.corrections, file);
    if (corrected) return corrected;
    const isLeftOut = excluded.some((matches) => matches(file));
    const why = reasonByCustom(grounds, file);
    if (why && isLeftOut && isPersonal(grounds.layout, file)) return { role: 'notes', why: 'The brief leaves it out.' };
    if (why) return { role: 'loaded', why };
    return !isLeftOut && included.some((matches) => matches(file))
      ? { role: 'loaded', why: 'It was chosen for the brief.' }
      : undefined;
  };
}
