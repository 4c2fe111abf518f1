import path from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { CoppiceError } from '#shared/errors';
import { readText } from '#core/base/disk';
import { configuredPath, type GitConfig, isOn, userGitFolder } from '#core/storage/git/config';
import type { GitRequirements } from '#core/storage/git/requirements';
import type { Memory } from './open';

/** Git's ignore files that bear on one folder, outermost first, each with its folder's path from the root. */
export type IgnoreRules = readonly { readonly base: string; readonly patterns: Ignore }[];

export function addRules(rules: IgnoreRules, config: GitConfig, base: string, file: string): IgnoreRules {
  const text = readText(file);
  if (!text || !/^[^#\s]/m.test(text)) return rules;
  return [
    ...rules,
    { base, patterns: ignore({ ignorecase: isOn(config, 'core.ignorecase'), allowRelativePaths: true }).add(text) },
  ];
}

/** The rules from outside the memory's own folder. */
export function outerRules(memory: Memory, config: GitConfig): IgnoreRules {
  const personal = configuredPath(
    memory,
    config,
    'core.excludesfile',
    path.join(userGitFolder(memory.environment), 'ignore'),
  );
  let rules = addRules(addRules([], config, '', personal), config, '', path.join(memory.common, 'info', 'exclude'));
  let base = '';
  for (const name of memory.prefix.split('/').filter(Boolean)) {
    rules = addRules(rules, config, base, path.join(memory.root, base, '.gitignore'));
    base += `${name}/`;
  }
  return rules;
}

/** `fromRoot` ends in `/` for a folder. */
export function isIgnored(rules: IgnoreRules, fromRoot: string): boolean {
  return rules.reduce((ignored, { base, patterns }) => {
    const verdict = patterns.test(fromRoot.slice(base.length));
    return verdict.ignored || (ignored && !verdict.unignored);
  }, false);
}

interface Tracking {
  readonly memory: Memory;
  readonly requirements: GitRequirements;
  readonly committed: ReadonlyMap<string, unknown>;
}

/** Whether git passes over a file, which need not exist. */
export function gitIgnores({ memory, requirements: { config }, committed }: Tracking, file: string): boolean {
  if (committed.has(file)) return false;
  let rules = outerRules(memory, config);
  let folder = memory.prefix;
  for (const name of file.split(/(?<=\/)/)) {
    rules = addRules(rules, config, folder, path.join(memory.root, folder, '.gitignore'));
    folder += name;
    if (isIgnored(rules, folder)) return true;
  }
  return false;
}

/** Committing an ignored file would start tracking it, and publish what it already holds. */
export function refuseIgnored(tracking: Tracking, file: string): void {
  if (gitIgnores(tracking, file))
    throw new CoppiceError(
      'bad-path',
      `Git ignores ${file}, so it is no part of the memory.`,
      'Choose another file, or change the ignore rule.',
    );
}
