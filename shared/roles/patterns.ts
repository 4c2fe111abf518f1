import ignore from 'ignore';
import { unique } from '../collections';
import { isGuarded } from '../format/paths';
import { isMarkdown } from '../markdown/file-kinds';

export const textsIn = (value: unknown): string[] =>
  [value].flat().filter((item): item is string => typeof item === 'string');

/** Tests for the Markdown files that a pattern names, as in a `.gitignore` but from the memory's top. */
export function matcherOf(pattern: string): (file: string) => boolean {
  const fromTop = pattern.replace(/^\.?\//, '');
  const rule = ignore().add(`/${fromTop}`);
  // The library is slow over thousands of paths, and most fail on the pattern's first plain letters.
  const opening = /^[\w.-]*/.exec(fromTop)![0].toLowerCase();
  return (file) => file.toLowerCase().startsWith(opening) && isMarkdown(file) && isGuarded(file) && rule.ignores(file);
}

/** The files that patterns name, in the patterns' order. */
export function matching(paths: readonly string[], patterns: readonly string[]): string[] {
  return unique(patterns.flatMap((pattern) => paths.filter(matcherOf(pattern))));
}

/** The pattern that names this file and no other. */
export const patternFor = (file: string) => file.replace(/[\\*?[\]]/g, '\\$&');
