import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { isAncestor, listCommits } from '#core/storage/git/commit-stream';
import { openRepository } from '#core/storage/git/repository';
import { appendEvent } from '#core/storage/ledger/append';
import { readSharedFacts } from '#core/model/projects/shared-facts';
import { cloneMemory } from './clone';
import { list } from './testing/network';
import { DATES, START, TABS, TEA, twoMachines } from './testing/two-machines';

const remember = (machine, text, file = 'a.md') => machine.call('curate.remember', { text, file });

/** A third machine, cloned with these options. */
function cloneWith(network, ...options) {
  const machine = network.machine('tablet', { start: 'nothing' });
  network.git('config', 'uploadpack.allowFilter', 'true');
  machine.git('clone', ...options, pathToFileURL(network.remote).href, '.');
  return machine;
}

describe('a sparse checkout', () => {
  const files = {
    'a.md': START,
    'work/b.md': list('Stand-up is at ten'),
    'memory/2026-03-01.md': '- Fired the kiln.\n',
  };

  test.each(['--no-sparse-index', '--sparse-index'])('deletes nothing and stays sparse (%s)', async (option) => {
    const { network, laptop, desktop } = twoMachines(files);
    laptop.git('sparse-checkout', 'set', '--cone', option, '.coppice', 'home');
    expect(await laptop.call('review.queue', {})).toEqual([]);
    await expect(remember(laptop, 'Lunch is at one', 'work/b.md')).rejects.toThrow(/not checked out/);
    await remember(laptop, 'Rows on Sundays');
    desktop.commit({ 'work/b.md': list('Stand-up is at nine'), 'work/c.md': list('New'), 'home/d.md': list('Bees') });
    desktop.git('push');
    expect(await laptop.sync()).toMatchObject({ received: 1, held: [] });

    expect(network.files()).toEqual(['a.md', 'home/d.md', 'memory/2026-03-01.md', 'work/b.md', 'work/c.md']);
    expect(fs.readdirSync(laptop.folder).sort()).toEqual(['.coppice', '.git', 'a.md', 'home']);
    expect(laptop.git('status', '--porcelain')).toBe('');
  });

  test('without the ledger is read-only, and says what to add', async () => {
    const { laptop } = twoMachines(files);
    laptop.git('sparse-checkout', 'set', '--cone', 'work');
    await expect(laptop.sync()).rejects.toMatchObject({ hint: 'Run "git sparse-checkout add .coppice".' });
  });
});

test.each([
  ['--skip-worktree', 'S'],
  ['--assume-unchanged', 'h'],
])('%s outlives a write and a sync, and keeps a daily note at home', async (flag, tag) => {
  const note = 'memory/2026-03-01.md';
  const { network, laptop } = twoMachines({ 'a.md': START, [note]: '- Fired the kiln.\n' }, undefined, {
    'a.md': list('Keeps bees', TEA, TABS, DATES),
  });
  laptop.git('update-index', flag, 'a.md', note);
  laptop.write({ [note]: '- Only on this laptop.\n' });
  await remember(laptop, 'Rows on Sundays');
  await laptop.sync();
  expect(laptop.git('ls-files', '-v', 'a.md', note)).toBe(`${tag} a.md\n${tag} ${note}`);
  expect(laptop.read('a.md')).toBe(list('Keeps bees', TEA, TABS, DATES, 'Rows on Sundays'));
  expect(network.git('show', `main:${note}`)).toBe('- Fired the kiln.');
});

test('in a shallow clone, only commits after the cut are reviewed', async () => {
  const { network, laptop } = twoMachines();
  await remember(laptop, 'Rows on Sundays');
  await laptop.sync();
  const tablet = cloneWith(network, '--depth', '1');
  expect(await tablet.call('review.queue', {})).toEqual([]);
  laptop.commit({ 'b.md': list('Keeps bees') }, 'Bees');
  laptop.git('push');
  await remember(tablet, 'Likes pears');
  expect(await tablet.sync()).toMatchObject({ received: 1, sent: 2 });
  expect(await tablet.call('review.queue', {})).toMatchObject([{ title: 'Bees' }]);
});

test("offline, a blobless clone lists its entries, and gives git's reason for what it lacks", async () => {
  const { network, laptop } = twoMachines();
  const first = laptop.git('rev-parse', 'HEAD');
  await remember(laptop, 'Rows on Sundays');
  await laptop.sync();
  const tablet = cloneWith(network, '--filter=blob:none');
  fs.renameSync(network.remote, `${network.remote}.away`);
  expect(await tablet.call('garden.entries', {})).toHaveLength(4);
  await expect(tablet.call('files.restore', { file: 'a.md', commit: first, from: 'a.md' })).rejects.toMatchObject({
    code: 'git-failed',
    message: expect.stringContaining('promisor remote'),
  });
});

test('a commit from a fast clock is no rewrite, and what follows it is counted once', async () => {
  const { laptop, desktop } = twoMachines();
  const env = { ...desktop.variables, GIT_COMMITTER_DATE: `@${Math.floor(Date.now() / 1000) + 600} +0000` };
  const commitFast = () => execFileSync('git', ['commit', '--allow-empty', '-m', 'Fast'], { cwd: desktop.folder, env });
  commitFast();
  desktop.git('push');
  await laptop.sync();
  for (let count = 0; count < 8; count++) desktop.git('commit', '--allow-empty', '-m', `Plain ${count}`);
  desktop.git('push');
  expect(await laptop.sync()).toMatchObject({ received: 8, sent: 0, ahead: 0, behind: 0 });

  const [fast, tip] = ['HEAD~8', 'HEAD'].map((name) => laptop.git('rev-parse', name));
  for (const PATH of [process.env.PATH, '']) {
    const repository = openRepository({ ...laptop.environment, variables: { PATH } }, laptop.folder);
    expect([await isAncestor(repository, fast, tip), await listCommits(repository, [fast], [tip])]).toEqual([true, []]);
  }
});

test.each([false, true])(
  'a commit that came by git pull and was purged is not sent back (fetched: %s)',
  async (fetches) => {
    const { network, laptop, desktop } = twoMachines();
    await laptop.sync();
    desktop.commit({ 'oops.md': list('The neighbour owes us money') });
    desktop.git('push');
    laptop.git('pull');
    desktop.git('push', '--force', 'origin', 'HEAD~1:main');
    if (fetches) laptop.git('fetch');
    for (let count = 0; count < 2; count++)
      await expect(laptop.sync()).rejects.toMatchObject({ code: 'remote-rewritten' });
    expect(network.files()).toEqual(['a.md']);
    await laptop.sync({ direction: 'pull', acceptRewrite: true });
    expect(await laptop.sync()).toMatchObject({ sent: 1 });
  },
);

test('a separate push address is no rewrite, and is named when it is ahead', async () => {
  const { network, laptop, desktop } = twoMachines();
  const fork = path.join(network.folder, 'fork.git');
  network.git('init', '--bare', fork);
  for (const machine of [laptop, desktop]) machine.git('remote', 'set-url', '--push', 'origin', fork);
  await remember(laptop, 'Rows on Sundays');
  expect([(await laptop.sync()).sent, (await laptop.sync()).sent]).toEqual([1, 0]);
  await remember(desktop, 'Likes pears');
  await expect(desktop.sync()).rejects.toThrow(/push address has commits/);
});

const [major, minor] = execFileSync('git', ['--version'], { encoding: 'utf8' }).match(/\d+/g).map(Number);
const hasReftable = major > 2 || minor >= 45;

describe.each([
  ['SHA-256', ['--object-format=sha256']],
  ['SHA-256 and a reftable', ['--object-format=sha256', '--ref-format=reftable']],
  ['a linked worktree', []],
])('a memory with %s', (_, options) => {
  test.skipIf(!hasReftable && options.includes('--ref-format=reftable'))(
    'is reviewed, undone, cloned and synced',
    async () => {
      const { network } = twoMachines();
      const [first, second] = ['first', 'second'].map((name) => network.machine(name, { start: 'nothing' }));
      const remote = path.join(network.folder, 'other.git');
      first.git('init', '--bare', '-b', 'main', ...options, remote);
      if (options.length > 0) first.git('init', '-b', 'main', ...options);
      else {
        const main = path.join(network.folder, 'checkout');
        first.git('init', '-b', 'other', main);
        first.git('-C', main, 'commit', '--allow-empty', '-m', 'Start');
        first.git('-C', main, 'worktree', 'add', '-b', 'main', first.folder);
      }
      first.git('remote', 'add', 'origin', remote);
      first.commit({ 'a.md': START });
      await remember(first, 'Rows on Sundays');
      first.write({ 'b.md': list('Keeps bees') });
      await first.call('review.approve', { ids: (await first.call('review.queue', {})).map(({ id }) => id) });
      await first.call('curate.prune', { ids: [await first.idOf(TEA)] });
      await first.call('memory.undo', {});
      await first.sync();

      await cloneMemory(second.core.context(), { url: remote, folder: second.folder });
      await remember(second, 'Likes pears', 'b.md');
      await second.sync();
      await remember(first, 'Walks to work');
      expect(await first.sync()).toMatchObject({ received: 1, sent: 2, ahead: 0 });

      expect((await first.call('garden.entries', {})).map(({ text }) => text)).toEqual([
        TEA,
        TABS,
        DATES,
        'Rows on Sundays',
        'Walks to work',
        'Keeps bees',
        'Likes pears',
      ]);
      expect([await first.call('review.queue', {}), first.git('status', '--porcelain')]).toEqual([[], '']);
      expect(first.git('fsck', '--no-dangling')).toBe('');
      expect(first.git('reflog', '-1', 'main')).toContain('coppice: sync');
    },
  );
});

test.skipIf(!hasReftable)('with a reftable, a project that another machine made local is local', async () => {
  const { network, laptop } = twoMachines({ 'projects/acme/runbook.md': START });
  appendEvent(laptop.environment, laptop.folder, { kind: 'project', name: 'acme', mode: 'local', remotes: [] });
  await laptop.sync();
  const tablet = cloneWith(network, '--ref-format=reftable');
  expect(readSharedFacts(tablet.environment, tablet.folder)).toMatchObject([{ name: 'acme', mode: 'local' }]);
});
