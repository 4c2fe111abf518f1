import ignore from 'ignore';
import type { AgentName } from '#shared/contract/agent-names';
import type { Config } from '#shared/format/config';
import { isGuarded, isMarkdown } from '#shared/markdown/file-kinds';

export const MAIN_FILE = 'AGENTS.md';

export const textsIn = (value: unknown): string[] =>
  [value].flat().filter((item): item is string => typeof item === 'string');

/** The Markdown files that patterns name, as in a `.gitignore` but from the memory's top, in the patterns' order. */
export function matching(paths: readonly string[], patterns: readonly string[]): string[] {
  const notes = paths.filter((file) => isMarkdown(file) && isGuarded(file));
  const found = patterns.flatMap((pattern) => {
    const fromTop = pattern.replace(/^\.?\//, '');
    const rule = ignore().add(`/${fromTop}`);
    // The library is slow over thousands of paths, and most fail on the pattern's first plain letters.
    const opening = /^[\w.-]*/.exec(fromTop)![0].toLowerCase();
    return notes.filter((file) => file.toLowerCase().startsWith(opening) && rule.ignores(file));
  });
  return [...new Set(found)];
}

/** The files that a brief starts from. With no agent, those that every brief has. */
export function briefRoots(paths: readonly string[], config: Config, agent?: AgentName): string[] {
  const { include, exclude } = (config.brief ?? {}) as { include?: unknown; exclude?: unknown };
  const own = agent ? [`${agent.toUpperCase()}.md`] : [];
  const left = new Set(matching(paths, textsIn(exclude)));
  return matching(paths, [MAIN_FILE, ...own, 'personal/', ...textsIn(include)]).filter((file) => !left.has(file));
}
