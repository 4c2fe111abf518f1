import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { Context } from '#core/base/context';
import { createCore } from '#core/app/core';
import type { Environment } from '#core/base/environment';
import { removeScratch } from './remove-scratch';

export function scratchFolder(): string {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-')));
  onTestFinished(() => removeScratch(folder));
  return folder;
}

export type Files = Readonly<Record<string, string | Buffer | null>>;

export interface ScratchOptions {
  readonly name?: string;
  /** Leaves git off the core's PATH. The test's own `git` still works. */
  readonly withoutGit?: boolean;
  /** Clones this instead of starting a repository. */
  readonly from?: string;
}

/** A machine with its own home and a real repository at `~/.agents`, with the files committed. Gone after the test. */
export function scratchMemory(files: Files = {}, { name = 'laptop', withoutGit, from }: ScratchOptions = {}) {
  const home = scratchFolder();
  const folder = path.join(home, '.agents');
  const variables = { HOME: home, PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const clock = { offsetMs: 0 };
  const environment: Environment = {
    home,
    cwd: home,
    platform: process.platform,
    hostname: name,
    variables: withoutGit ? { ...variables, PATH: '' } : variables,
    now: () => new Date(Date.now() + clock.offsetMs),
  };
  const git = (...command: string[]) =>
    execFileSync('git', command, { cwd: folder, env: variables, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  const write = (changed: Files) => {
    for (const [file, content] of Object.entries(changed)) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      if (content === null) fs.rmSync(path.join(folder, file));
      else fs.writeFileSync(path.join(folder, file), content);
    }
  };
  /** Commits as a person with plain git would. */
  const commit = (changed: Files, message = 'Update notes') => {
    write(changed);
    git('add', '--all', '--', ...Object.keys(changed));
    git('commit', '--quiet', '-m', message);
    return git('rev-parse', 'HEAD');
  };

  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(home, '.gitconfig'), '[user]\n\tname = Test Person\n\temail = person@example.com\n');
  git(...(from ? ['clone', '--quiet', from, '.'] : ['init', '--quiet', '-b', 'main']));
  if (Object.keys(files).length) commit(files, 'Start');

  const core = createCore({ environment, host: 'cli', via: 'terminal' });
  onTestFinished(core.close);
  const context: Context = core.context();
  const read = (file: string) => fs.readFileSync(path.join(folder, file), 'utf8');
  return { home, folder, environment, clock, core, call: core.call, context, git, write, commit, read };
}
