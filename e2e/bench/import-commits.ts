import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/** A message or a file's content, as `git fast-import` reads it. */
export const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;

export const put = (path: string, text: string) => `M 100644 inline ${path}\n${data(text)}`;

/** Makes a repository of commits that are written for `git fast-import`, and keeps only its branch `main`. */
export function importCommits(folder: string, commits: readonly string[]): void {
  // A run that is cut short must not leave what the next takes for a whole memory.
  const unfinished = `${folder}.${process.pid}`;
  fs.mkdirSync(unfinished, { recursive: true });
  const git = (command: string, input?: Buffer) =>
    execFileSync('git', command.split(' '), { cwd: unfinished, input, env: { PATH: process.env.PATH }, stdio: 'pipe' });
  git('init --quiet --initial-branch=main');
  git('fast-import --quiet', Buffer.concat(commits.map((commit) => Buffer.from(commit))));
  // fast-import's deltas are unlike those of a cloned repository.
  for (const command of ['update-ref -d refs/heads/side', 'repack -adfq', 'reset --quiet --hard']) git(command);
  fs.renameSync(unfinished, folder);
}
