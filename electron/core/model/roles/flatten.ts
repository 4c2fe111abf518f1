import path from 'node:path';
import { frontMatterLength } from '#shared/markdown/front-matter';
import { fenceAfter } from '#shared/markdown/lines';

/** Where a run of a brief's lines came from. */
export interface Span {
  /** Null for Coppice's own opening words. */
  readonly file: string | null;
  /** The first line in that file, from 0. */
  readonly line: number;
  readonly length: number;
  /** Lines that no file holds. Text typed among them belongs before `line`. */
  readonly added?: true;
}

export interface Brief {
  readonly text: string;
  /** Covers every line of the text, in order. */
  readonly spans: readonly Span[];
  /** The text of each file, as it was used. */
  readonly sources: Readonly<Record<string, string>>;
}

export interface Library {
  /** Null for a file that is missing or may not be read. */
  readonly read: (file: string) => string | null;
  /** The file that `@target` names in the file `from`. */
  readonly resolve: (from: string, target: string) => string | null;
  readonly label: (file: string) => string;
}

/** A space in the path has a backslash before it, as Claude Code asks. */
const IMPORT = /(^|\s)@((?:\\ |[^\s`]){1,300})/g;
const DEEPEST = 5;

export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Resolves imports within a memory whose folder has these spellings, such as `~/.agents` and its absolute path. */
export function resolveInMemory(spellings: readonly string[]): Library['resolve'] {
  return (from, target) => {
    const root = spellings.find((spelling) => target.startsWith(`${spelling}/`));
    if (!root && /^[~/]/.test(target)) return null;
    const file = root
      ? path.posix.normalize(target.slice(root.length + 1))
      : path.posix.join(path.posix.dirname(from), target);
    return file.startsWith('../') ? null : file;
  };
}

/** Joins files and their `@` imports into one text. Each file appears once, so cycles do no harm. */
export function flatten(opening: string, files: readonly string[], library: Library): Brief {
  const lines = linesOf(opening);
  const spans: Span[] = [{ file: null, line: 0, length: lines.length, added: true }];
  const sources = new Map<string, string>();

  function emit(text: string, file: string, line: number): void {
    const last = spans.at(-1)!;
    if (last.file !== file) {
      if (text.trim() === '') return;
      const gap = lines.length === 0 || lines.at(-1) === '' ? [] : [''];
      const label = library.label(file) ? [library.label(file), ''] : [];
      spans.push({ ...last, line: last.line + last.length, length: gap.length, added: true });
      spans.push({ file, line, length: label.length, added: true });
      lines.push(...gap, ...label);
    }
    if (last.file === file && last.line + last.length === line)
      spans[spans.length - 1] = { ...last, length: last.length + 1 };
    else spans.push({ file, line, length: 1 });
    lines.push(text);
  }

  function include(file: string, depth: number): void {
    const text = sources.has(file) ? null : library.read(file);
    if (text === null) return;
    sources.set(file, text);
    const own = linesOf(text);
    const mentioned: string[] = [];
    let fence = '';
    for (let index = frontMatterLength(own); index < own.length; index++) {
      const line = own[index]!;
      fence = fenceAfter(fence, line);
      const imported: string[] = [];
      const follow = (whole: string, space: string, target: string) => {
        const found = library.resolve(file, target.replace(/[.,;:!?)]{1,3}$/, '').replaceAll('\\ ', ' '));
        if (found === null || library.read(found) === null) return whole;
        imported.push(found);
        // Left in, the `@` would make Gemini CLI try the import again and report an error to the model.
        return space + target;
      };
      const shown = fence || depth === DEEPEST ? line : line.replace(IMPORT, follow);
      if (imported.length === 1 && /^([-*+] )?@(?:\\ |\S){1,300}$/.test(line.trim())) include(imported[0]!, depth + 1);
      else {
        emit(shown, file, index);
        mentioned.push(...imported);
      }
    }
    for (const other of mentioned) include(other, depth + 1);
  }

  for (const file of files) include(file, 0);
  return { text: lines.map((line) => `${line}\n`).join(''), spans, sources: Object.fromEntries(sources) };
}
