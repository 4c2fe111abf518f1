import { folderOf } from '../../markdown/file-kinds';
import { decodeTarget } from '../../markdown/link-target';

/** Something that an entry names and that can cease to exist. */
export interface Reference {
  /** A `name` is a Markdown file's bare name, in backticks or bold. */
  readonly kind: 'link' | 'import' | 'wiki' | 'path' | 'name' | 'commit' | 'decision';
  readonly target: string;
  /** Set on a name that the reader is told to open. */
  readonly isToBeRead?: true;
}

const READ = 30_000;
const MAY_REFER = /\]\(|\[\[|[@/]|\.md|adr|decision|[\da-f]{7}/i;
const NOT_A_PLACE = /^(?:[a-z][a-z\d+.-]*:|#|\/\/)|[<>{}$*…]|\.{3}|\b(?:path\/to|foo|example|your-|YYYY|NNNN)/i;
const FILE_NAME = /(?<!\[)(?:`|\*\*)([\p{L}\w][\p{L}\w.-]{0,200}\.md)(?:`|\*\*)/gu;
export const SENDS_READER = /(?:\b(?:see(?: also)?|details? in|voir|siehe|ver)|см\.|详见|参见)[\s:：]*$/i;
const FILE_PATH = /^(?:~\/|\.\/)?(?:[\p{L}\w@.-]+\/)+(?:[\p{L}\w.-]*\.[A-Za-z]\w{0,7})?$/u;
/** The target is in the first group if it stands in angle brackets, and else in the second. */
export const LINK_TARGET =
  /(?<!\[\[[^[\]]{1,200}\])\]\((?:<([^>\n]{1,400})>|((?:[^()\s]|\([^()\s]{0,40}\)){1,400}))(?: "[^"\n]{0,200}")?\)/g;
export const IMPORT = /(?<!\S)@([\p{L}\w~./-]{1,300}\.(?:md|markdown|mdc|txt))\b/giu;
/** These come and go with a build. */
export const BUILT =
  /(?:^|\/)(?:dist|build|out|target|node_modules|coverage|tmp|vendor|\.?venv|\.cache|\.next|\.git)(?:\/|$)/;

/** The links, imports, wiki links, paths, commits and decision numbers in an entry. What a code block or span shows is an example, not a link. */
export function referencesOf(text: string): Reference[] {
  if (!MAY_REFER.test(text)) return [];
  const unfenced = text.slice(0, READ).replace(/(```|~~~)[^]*?(?:\1|$)/g, '');
  const prose = unfenced.replace(/`[^`\n]{1,500}`/g, '``');
  const found: Reference[] = [];
  const add = (kind: Reference['kind'], target: string, isToBeRead = false) => {
    if (target && !NOT_A_PLACE.test(target) && !found.some((other) => other.target === target))
      found.push({ kind, target, ...(isToBeRead && { isToBeRead }) });
  };
  for (const [, angled, bare] of prose.matchAll(LINK_TARGET)) {
    add('link', decodeTarget((angled ?? bare!).replace(/[#?].*/, '')));
  }
  for (const [, name] of prose.matchAll(/\[\[(?![\s:])([^[\]\n|#]{1,200})(?:[|#][^\]\n]{0,200})?\]\]/g))
    add('wiki', name!.trim());
  for (const [, target] of prose.matchAll(/(?<!\S)@((?:[\p{L}\w~./-]|\\ ){1,300}\.(?:md|markdown|mdc|txt))\b/giu))
    add('import', target!.replaceAll('\\ ', ' '));
  const spans = Array.from(unfenced.matchAll(/`([^`\s]{3,300})`/g), ([, span]) => span!.replace(/:\d+(?:-\d+)?$/, ''));
  const bare = Array.from(
    prose.matchAll(/(?<!\S|\\ )(?!@)[^\s`()[\]]{3,300}\.[a-z]{1,5}(?=[.,;:]?(?:\s|$))/g),
    ([word]) => word,
  );
  for (const path of [...spans, ...bare])
    if (FILE_PATH.test(path) && !/^[\w-]+\.(?:com|org|net|io|dev|js)\//i.test(path)) add('path', path);
  for (const { 1: name, index } of unfenced.matchAll(FILE_NAME))
    add('name', name!, SENDS_READER.test(unfenced.slice(Math.max(0, index - 30), index)));
  for (const [, hash] of unfenced.matchAll(
    /\b(?:commit|sha|rev|revision|(?:fixed|introduced|landed|added|reverted|broke|broken) (?:in|by|at)):? `?([\da-f]{7,40})\b/gi,
  )) {
    if (/\d/.test(hash!) && /[a-f]/.test(hash!)) add('commit', hash!);
  }
  for (const [name] of unfenced.matchAll(/\b(?:ADR|decision(?: record)?)[ -]?#?\d{1,5}\b(?!-\d)/gi))
    add('decision', name);
  return found;
}

/** A target as a path in the memory, seen from a file; null if it leads out of the memory. */
export function resolveFrom(file: string, target: string): string | null {
  const parts = target.startsWith('/') ? [] : folderOf(file).split('/').filter(Boolean);
  for (const part of target.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return null;
    } else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}
