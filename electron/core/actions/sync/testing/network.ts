import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Input } from '#shared/contract/methods';
import { type Core, createCore } from '#core/app/core';
import type { Environment } from '#core/base/environment';
import { appendEvent } from '#core/storage/ledger/append';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { removeScratch } from '#core/testing/remove-scratch';

/** Null removes a file. */
type Files = Readonly<Record<string, string | Buffer | null>>;

interface MachineOptions {
  readonly start?: 'clone' | 'empty' | 'nothing';
  /** Whether Coppice finds git there. The test itself always has it. */
  readonly git?: 'installed' | 'missing';
}

export type Network = ReturnType<typeof createNetwork>;
export type Machine = ReturnType<Network['machine']>;

export const list = (...entries: string[]) => `# Notes\n\n${entries.map((entry) => `- ${entry}\n`).join('')}`;

/** A bare remote and any number of machines, each with a scratch home. Naming a machine again restarts it. */
export function createNetwork() {
  const top = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-sync-')));
  const remote = path.join(top, 'remote.git');
  const cores: Core[] = [];
  const variablesAt = (home: string) => ({ PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' });
  const gitIn =
    (cwd: string, home: string, more = () => ({})) =>
    (...words: string[]) =>
      execFileSync('git', words, {
        cwd,
        env: { ...variablesAt(home), ...more() },
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: Infinity,
      }).trimEnd();
  gitIn(top, top)('init', '--bare', '-b', 'main', remote);

  function machine(name: string, { start = 'clone', git: program = 'installed' }: MachineOptions = {}) {
    const home = path.join(top, name);
    const folder = path.join(home, '.agents');
    const clock = { offsetMs: 0 };
    const now = () => new Date(Date.now() + clock.offsetMs);
    const git = gitIn(folder, home, () => ({
      GIT_AUTHOR_DATE: now().toISOString(),
      GIT_COMMITTER_DATE: now().toISOString(),
    }));
    if (!fs.existsSync(home)) {
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(path.join(home, '.gitconfig'), '[user]\nname = Robin Ash\nemail = robin@example.com\n');
      if (start === 'clone') git('clone', remote, '.');
      if (start === 'empty') git('init', '-b', 'main');
      if (start === 'empty') git('remote', 'add', 'origin', remote);
    }
    const variables: Record<string, string | undefined> = variablesAt(home);
    if (program === 'missing') variables.PATH = home;
    const environment: Environment = {
      home,
      cwd: home,
      platform: process.platform,
      hostname: name,
      variables,
      now,
    };
    const core = createCore({ environment, host: 'cli', folder });
    cores.push(core);

    function write(files: Files): void {
      for (const [file, content] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
        if (content === null) fs.rmSync(path.join(folder, file));
        else fs.writeFileSync(path.join(folder, file), content);
      }
    }

    return {
      folder,
      environment,
      variables,
      clock,
      core,
      call: core.call,
      git,
      write,
      read: (file: string) => fs.readFileSync(path.join(folder, file), 'utf8'),
      sync: (input: Input<'sync.run'> = {}) => core.call('sync.run', input),
      idOf: async (text: string) =>
        (await readSnapshot(core.context())).entries().find((entry) => entry.text === text)!.id,
      /** With plain git. */
      commit(files: Files, message = 'Write notes') {
        write(files);
        git('add', '--all');
        git('commit', '-m', message);
      },
    };
  }

  return {
    folder: top,
    remote,
    machine,
    git: gitIn(remote, top),
    /** The remote's files, less Coppice's own. */
    files: () =>
      gitIn(remote, top)('ls-tree', '-r', '--name-only', 'main')
        .split('\n')
        .filter((file) => !file.startsWith('.coppice/')),
    /** Pushes a first commit, and a second that begins review. */
    seed(files: Files, memory = '') {
      const first = machine('seed', { start: 'empty' });
      first.commit(files, 'Start');
      appendEvent(first.environment, path.join(first.folder, memory), {
        kind: 'begin',
        head: first.git('rev-parse', 'HEAD'),
      });
      first.commit({ [path.join(memory, '.coppice/.ignore')]: 'ledger/\nproposals/\n' }, 'Begin');
      first.git('push', 'origin', 'main');
    },
    async close() {
      await Promise.all(cores.map((core) => core.close()));
      removeScratch(top);
    },
  };
}
