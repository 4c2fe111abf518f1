import { decodeTarget } from '../../markdown/link-target';
import { foldersAbove } from '../../roles/layout';
import type { Mention } from './mention';

const isBelow = (path: string, folder: string) => folder === '' || path.startsWith(`${folder}/`);

export function relativePath(folder: string, path: string): string {
  const upwards = [folder, ...foldersAbove(folder)];
  const shared = upwards.findIndex((each) => isBelow(path, each));
  return '../'.repeat(shared) + path.slice(upwards[shared] ? upwards[shared].length + 1 : 0);
}

/** The folder that a mention's parents name, if the new path lies in it too. */
function parentIn(path: string, { parent }: Mention): string | undefined {
  return parent && foldersAbove(path).find((folder) => `/${folder}`.endsWith(`/${parent.name}`));
}

/**
 * What to write in a path's place, in the writer's own style. `starts` are the folders from which it may be given,
 * the best first. Undefined where changing the one word would leave the text wrong.
 */
export function rewrite(mention: Mention, path: string, starts: readonly string[]): string | undefined {
  const { written, form, runsIn } = mention;
  const parent = form === 'diagram' || form === 'listed' ? parentIn(path, mention) : undefined;
  if (form === 'diagram' && mention.parent && parent === undefined) return undefined;
  const mustStayPut = form === 'link' || form === 'run' || runsIn !== undefined;
  const from = parent ?? (mustStayPut ? starts[0]! : starts.find((folder) => isBelow(path, folder))!);
  const relative = relativePath(from, path);
  const opening = relative.startsWith('../') ? '' : /^(?:\.?\/)?/.exec(written)![0];
  const text = opening + relative + (written.endsWith('/') ? '/' : '');
  if (form === 'link') return text.replace(/[ ()#?%]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  if (/[\s`|]/.test(text)) return undefined;
  return /\\[^_]/.test(written) ? text.replaceAll('/', '\\') : text;
}

/** A span of a file's text, and what to put there. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A link whose label is its path has that changed too. */
export function splicesFor(text: string, { written, start, form }: Mention, replacement: string): Splice[] {
  const own = { start, end: start + written.length, text: replacement };
  const label =
    form === 'link' ? /\[`?([^[\]`\n]+)`?\]\(<?(?:mdc:)?$/.exec(text.slice(Math.max(0, start - 400), start)) : null;
  if (label?.[1] !== written) return [own];
  const at = start - label[0].length + label[0].indexOf(written);
  return [{ start: at, end: at + written.length, text: decodeTarget(replacement) }, own];
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  return [...splices]
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text: put }) => result.slice(0, start) + put + result.slice(end), text);
}
