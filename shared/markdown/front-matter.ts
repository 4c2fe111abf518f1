import { BOM, toLineFeeds } from './lines';

const KEY = /^[\w"'-][\w "'.-]{0,80}:/;
const FENCE = /^(---|\.\.\.)$/;

/** How many of the first lines are front matter. One that is never closed runs for as long as it looks like YAML. */
export function frontMatterLength(lines: readonly string[]): number {
  if (lines[0]?.trimEnd() !== '---') return 0;
  const first = lines.find((line, index) => index > 0 && line.trim() !== '' && !line.startsWith('#'));
  if (first === undefined || !(KEY.test(first) || lines[1]?.trimEnd() === '---')) return 0;
  const close = lines.findIndex((line, index) => index > 0 && FENCE.test(line.trimEnd()));
  // A heading after a blank line is the body, so a `---` below it is a rule and closes nothing.
  const body = lines.findIndex((line, index) => index > 1 && /^#{1,6} /.test(line) && lines[index - 1] === '');
  const isComment = body > 0 && KEY.test(lines[body + 1] ?? '');
  if (close > 0 && (body < 0 || close < body || isComment)) return close + 1;
  const end = lines.findIndex((line, index) => index > 0 && !KEY.test(line) && !/^\s+\S/.test(line));
  return end === 1 ? 0 : end < 0 ? lines.length : end;
}

/** A text's front matter, less the lines that fence it, and the rest. Both come with plain line feeds. */
export function splitFrontMatter(text: string): { header: string; body: string } {
  const lines = toLineFeeds(text.startsWith(BOM) ? text.slice(1) : text).split('\n');
  const length = frontMatterLength(lines);
  const header = lines.slice(0, length).filter((line) => !FENCE.test(line.trimEnd()));
  return { header: header.join('\n'), body: lines.slice(length).join('\n') };
}

const unquote = (value: string) => value.replace(/^(["'])(.*)\1$/s, '$2');

/**
 * The scalar fields of front matter, with nested ones as `metadata.type`. It goes line by line because Cursor's
 * headers, and some skills', are not valid YAML.
 */
export function readFields(frontMatter: string): ReadonlyMap<string, string> {
  const fields = new Map<string, string>();
  let parent = '';
  let folding = false;
  for (const line of frontMatter.split('\n')) {
    const [, indent, key, value = ''] = /^([ \t]*)([\w-]+):(?:\s(.*))?$/.exec(line) ?? [];
    if (key && !indent) {
      parent = key;
      folding = value.trim() !== '';
      fields.set(key, /^[>|][+-]?$/.test(value.trim()) ? '' : unquote(value.trim()));
    } else if (folding && /^\s/.test(line)) {
      fields.set(parent, `${fields.get(parent)} ${line.trim()}`.trim());
    } else if (key) {
      fields.set(`${parent}.${key}`, unquote(value.trim()));
    }
  }
  return fields;
}
