import { unique } from '../../collections';
import type { ParsedFile } from '../../markdown/document';
import { baseName, folderOf } from '../../markdown/file-kinds';
import { foldersAbove } from '../../roles/layout';
import type { Setting } from './evidence';

/** The folders to which a rule's front matter limits it, as in `globs: apps/web/**`. */
function foldersRuled({ blocks: [first] }: ParsedFile): string[] {
  const header = first?.kind === 'front-matter' ? first.text : '';
  const patterns = /^(?:globs|paths|applyTo):.*(?:\n\s*-.*)*/m.exec(header)?.[0] ?? '';
  return Array.from(patterns.matchAll(/(?<=[\s"',[])((?:[\p{L}\w.@-]+\/)+)/gu), ([, folder]) => folder!.slice(0, -1));
}

/** `file` is the instruction file's path from the top of its repository. */
export function settingOf(file: string, parsed: ParsedFile): Setting {
  const { text, blocks } = parsed;
  const nearest = [folderOf(file), ...foldersRuled(parsed)];
  const bases = unique(nearest.flatMap((folder) => [folder, ...foldersAbove(folder)]));
  return {
    // The top comes last, since the other folders say more of what is meant.
    bases: [...bases.filter(Boolean), ''],
    pointsAt(folder, { start }) {
      const name = baseName(folder).replace(/\W/g, '\\$&');
      if (!name) return true;
      const block = blocks.find(({ end }) => end > start);
      const near = [...(block?.headings ?? []), block?.text].join('\n');
      return (
        new RegExp(`(?<![\\w-])${name}(?![\\w-])`, 'i').test(near) ||
        new RegExp(`(?<![\\w-])${name}/(?![\\w.])|\\bcd (?:\\S*/)?${name}(?![\\w/-])`).test(text)
      );
    },
  };
}
