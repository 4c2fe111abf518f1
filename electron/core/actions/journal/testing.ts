import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '#core/base/environment';

/** A project's repository with one commit, below a scratch home. */
export function scratchProject({ home }: Pick<Environment, 'home'>, name: string, remote?: string) {
  const root = path.join(home, 'code', name);
  const env = { HOME: home, PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...command: string[]) =>
    execFileSync('git', command, { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  fs.mkdirSync(root, { recursive: true });
  git('init', '-b', 'main');
  git('commit', '--allow-empty', '-m', 'Start');
  if (remote) git('remote', 'add', 'origin', remote);
  return { root, git };
}
