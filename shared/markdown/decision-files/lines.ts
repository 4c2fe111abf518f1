import { frontMatterLength } from '../front-matter';
import { fenceAfter, LIST_MARK } from '../lines';

/** One line of a decision file, with as much structure as the readers need. */
export interface Line {
  /** Starts at 1. */
  readonly number: number;
  /** Without its ending, and without HTML comments. */
  readonly text: string;
  readonly zone: 'prose' | 'code' | 'front-matter';
  readonly heading?: { readonly level: number; readonly title: string };
}

/** Patterns look no further into a line than this, so that a huge line cannot stall them. */
export const LONGEST_OPENING = 400;

export const LIST_MARKER = new RegExp(String.raw`^${LIST_MARK}(?:[ \t]+|$)`);

export function isBlank(line: Line): boolean {
  return line.text.trim() === '';
}

export function isRule(line: Line): boolean {
  return line.zone === 'prose' && /^(?:-{3,80}|\*{3,80}|_{3,80})$/.test(line.text.trim());
}

/** The cells of a table row; null for any other line. */
export function cellsOf(line: Line): string[] | null {
  const text = line.text.trim();
  if (line.zone !== 'prose' || !text.startsWith('|')) return null;
  return text
    .slice(1, text.endsWith('|') ? -1 : undefined)
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}

function withoutComments(text: string): string {
  let kept = '';
  let from = 0;
  for (let open = text.indexOf('<!--'); open >= 0; open = text.indexOf('<!--', from)) {
    const close = text.indexOf('-->', open);
    if (close < 0) break;
    kept += text.slice(from, open);
    from = close + 3;
  }
  return kept + text.slice(from);
}

function headingOf(text: string, previous: string, next: string): Line['heading'] {
  const hashes = /^ {0,3}(#{1,6})[ \t]/.exec(text);
  if (hashes) {
    const title = text.slice(hashes[0].length, LONGEST_OPENING).trim();
    return { level: hashes[1]!.length, title: title.replace(/ #+$/, '') };
  }
  const underline = /^(?:={3,200}|-{3,200})$/.exec(next.trimEnd());
  if (!underline || previous.trim() || !/^[^\s>|[]/.test(text) || LIST_MARKER.test(text)) return undefined;
  return { level: next.startsWith('=') ? 1 : 2, title: text.slice(0, LONGEST_OPENING).trim() };
}

export function linesOf(source: string): Line[] {
  const texts = source
    .replace(/^\uFEFF/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n|\n|\r/);
  const frontMatter = frontMatterLength(texts);
  let fence = '';
  let inComment = false;
  let underlined = false;
  return texts.map((raw, index): Line => {
    const number = index + 1;
    if (index < frontMatter) return { number, text: raw, zone: 'front-matter' };
    if (underlined || inComment || (!fence && raw.trimStart().startsWith('<!--') && !raw.includes('-->'))) {
      inComment = !underlined && !raw.includes('-->');
      underlined = false;
      return { number, text: '', zone: 'prose' };
    }
    const wasFenced = fence !== '';
    fence = fenceAfter(fence, raw);
    if (wasFenced || fence) return { number, text: raw, zone: 'code' };
    const text = withoutComments(raw);
    const heading = headingOf(text, index === frontMatter ? '' : texts[index - 1]!, texts[index + 1] ?? '');
    underlined = heading !== undefined && !text.trimStart().startsWith('#');
    return { number, text, zone: 'prose', heading };
  });
}
