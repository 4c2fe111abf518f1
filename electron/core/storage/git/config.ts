import path from 'node:path';
import { readText } from '#core/base/disk';
import { type Environment, resolveFolder } from '#core/base/environment';
import type { GitFolder } from './git-folder';
import type { GitRunner } from './system-git';

/** Keys as `git config --list` prints them: section and name in lower case. The last value wins. */
export type GitConfig = ReadonlyMap<string, string>;

/** Reads a switch in any of git's spellings. */
export function isOn(config: GitConfig, key: string, byDefault = false): boolean {
  return config.has(key) ? /^(true|yes|on|-?0*[1-9]\d*)$/i.test(config.get(key)!) : byDefault;
}

/** The folder that holds git's own `config`, `ignore` and `attributes` for this user. */
export function userGitFolder({ variables, home }: Environment): string {
  return path.join(variables.XDG_CONFIG_HOME || path.join(home, '.config'), 'git');
}

function valueOf(raw: string): string {
  const pieces = raw.match(/"(?:\\.|[^"\\])*"|\\.|[^"\\#;]+|[#;].*/g) ?? [];
  const kept = pieces
    .filter((piece) => !/^[#;]/.test(piece))
    .join('')
    .trim();
  return kept.replace(/\\(.)|"/g, (_, escaped = '') => (escaped === 'n' ? '\n' : escaped === 't' ? '\t' : escaped));
}

/** Adds one file's settings, and those of the files that it includes. */
export function readConfigFile(home: string, file: string, into = new Map<string, string>(), depth = 0): GitConfig {
  let section = '';
  for (const line of readText(file)?.split(/\r?\n/) ?? []) {
    const [, name, subsection] = /^\s*\[([\w.-]+)(?:\s+"(.*)")?\]/.exec(line) ?? [];
    if (name) section = name.toLowerCase() + (subsection === undefined ? '' : `.${subsection}`);
    const [, key, raw] = /^\s*([a-z][\w-]*)\s*(?:=(.*))?$/i.exec(line) ?? [];
    if (!key) continue;
    const [full, value] = [`${section}.${key.toLowerCase()}`, raw === undefined ? 'true' : valueOf(raw)];
    // Of several addresses, git fetches from the first.
    if (!into.has(full) || !/^remote\..*\.url$/.test(full)) into.set(full, value);
    if (full === 'include.path' && depth < 10)
      readConfigFile(home, resolveFolder({ home, cwd: path.dirname(file) }, value), into, depth + 1);
  }
  return into;
}

const configFiles = (environment: Environment, { gitdir, common }: GitFolder) => [
  path.join(userGitFolder(environment), 'config'),
  path.join(environment.home, '.gitconfig'),
  path.join(common, 'config'),
  path.join(gitdir, 'config.worktree'),
];

/** The user's and the repository's files, without conditional includes or the system's file. */
export function readConfigFiles(environment: Environment, place: GitFolder): GitConfig {
  const config = new Map<string, string>();
  for (const file of configFiles(environment, place)) readConfigFile(environment.home, file, config);
  return config;
}

async function askConfig(git: GitRunner): Promise<GitConfig> {
  const records = (await git.run(['config', '-z', '--list'])).output.toString().split('\0').filter(Boolean);
  // Git silently leaves out the settings of a repository that it will not open. Any other command says why.
  if (!records.some((record) => record.startsWith('core.repositoryformatversion'))) await git.run(['rev-parse']);
  return new Map(
    records.map((record) => {
      const split = record.indexOf('\n');
      return split < 0 ? [record, 'true'] : [record.slice(0, split), record.slice(split + 1)];
    }),
  );
}

/** A change in an included file, or in the system's, is noticed after this long. */
const FRESH_MS = 60_000;

/** Asks git where there is one, and again whenever one of the usual files has changed. */
export function configReader(
  environment: Environment,
  place: GitFolder,
  git: GitRunner | null,
): () => Promise<GitConfig> {
  let known: { key: string; config: GitConfig } | undefined;
  return async () => {
    if (!git) return readConfigFiles(environment, place);
    const key = JSON.stringify([
      Math.floor(performance.now() / FRESH_MS),
      configFiles(environment, place).map(readText),
    ]);
    if (known?.key !== key) known = { key, config: await askConfig(git) };
    return known.config;
  };
}

/** The path that a setting names, which git takes from the top of the working tree. */
export function configuredPath(
  { environment, root }: { readonly environment: Environment; readonly root: string },
  config: GitConfig,
  key: string,
  fallback: string,
): string {
  return resolveFolder({ ...environment, cwd: root }, config.get(key) || fallback);
}
