import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeAtomically } from '#core/base/disk';
import { foldersOfMemory } from '#core/base/machine';
import { list } from './testing/network';
import { DATES, START, TABS, TEA, twoMachines } from './testing/two-machines';

const NOTE = 'memory/2026-03-01.md';

describe('a sync', () => {
  test('makes no commit when idle', async () => {
    const { laptop } = twoMachines();
    const head = laptop.git('rev-parse', 'HEAD');
    expect(await laptop.sync()).toMatchObject({ sent: 0, received: 0, arrived: null });
    expect([laptop.git('rev-parse', 'HEAD'), laptop.git('status', '--porcelain')]).toEqual([head, '']);
    expect(await laptop.call('sync.history', {})).toEqual([]);
  });

  test('carries journal files, proposals and verdicts, and says what arrived', async () => {
    const { laptop, desktop } = twoMachines();
    const propose = (add) => desktop.call('review.propose', { changes: [{ file: 'a.md', add }], why: 'Seen twice' });
    await desktop.call('review.approve', { ids: [(await propose('Likes walks')).id] });
    await propose('Hates queues');
    desktop.write({ [NOTE]: list('Shipped') });
    expect(await desktop.call('sync.state', {})).toMatchObject({ pending: 2, held: [] });
    await desktop.sync();
    expect((await laptop.sync()).arrived).toMatchObject({
      machines: ['desktop'],
      changes: [{ file: 'a.md', before: null, after: 'Likes walks' }],
      verdicts: [{ machine: 'desktop' }],
      proposals: 2,
      journal: 1,
    });
    expect(await laptop.call('review.queue', {})).toMatchObject([{ changes: [{ after: 'Hates queues' }] }]);
    expect((await laptop.call('sync.state', {})).machines).toMatchObject([{ name: 'desktop', isThis: false }]);
  });

  test('begins review before the first text arrives, so that it is seen', async () => {
    const { laptop, desktop } = twoMachines();
    desktop.git('rm', '-r', '.coppice');
    desktop.commit({ 'a.md': START });
    desktop.git('push');
    laptop.git('pull');
    desktop.commit({ 'a.md': `${START}- Planted\n` });
    desktop.git('push');
    await laptop.sync();
    expect(await laptop.call('review.queue', {})).toMatchObject([{ kind: 'commit', changes: [{ after: 'Planted' }] }]);
    expect(laptop.git('status', '--porcelain')).toBe('');
  });

  test('leaves here a journal that git is told to ignore', async () => {
    const { laptop, network } = twoMachines({ '.gitignore': '.agent-crystals/sessions/\n' });
    laptop.write({ '.agent-crystals/sessions/a.md': 'Private\n', '.agent-crystals/checkpoints/b.md': 'Shared\n' });
    await laptop.sync();
    expect(network.files()).toEqual(['.agent-crystals/checkpoints/b.md', '.gitignore']);
  });

  test.each([
    '{"head":1}',
    '[[1],null]',
    '{"tips":[1],"newest":[null],"answers":[null],"waiting":"-x","agreed":{"tip":7},"lastFailure":1}',
  ])('works with %s in every file of its own', async (garbage) => {
    const { laptop } = twoMachines(undefined, { 'b.md': list('Mine') }, { 'c.md': list('Theirs') });
    const { state, cache, config } = foldersOfMemory(laptop.environment, laptop.folder);
    const files = [
      `${state}/sync/standing`,
      `${state}/sync/history`,
      `${cache}/machines-1`,
      `${cache}/sent-folders-1`,
      `${config}/sync`,
      `${config}/../../tokens`,
    ];
    for (const file of files) writeAtomically(path.resolve(`${file}.json`), garbage);
    expect(await laptop.call('sync.state', {})).toMatchObject({ ahead: 1, lastFailure: null, token: null });
    expect(await laptop.sync()).toMatchObject({ received: 1, sent: 2 });
    expect(await laptop.call('sync.history', {})).toHaveLength(1);
  });

  test('can go one way only', async () => {
    const { laptop, network } = twoMachines(undefined, { 'b.md': list('Mine') }, { 'c.md': list('Theirs') });
    await expect(laptop.sync({ direction: 'push' })).rejects.toMatchObject({ code: 'remote-refused' });
    expect(await laptop.call('sync.state', {})).toMatchObject({ ahead: 1, behind: 1 });
    expect(await laptop.sync({ direction: 'pull' })).toMatchObject({ received: 1, sent: 0, ahead: 2 });
    expect(await laptop.sync({ direction: 'push' })).toMatchObject({ received: 0, sent: 2, ahead: 0 });
    expect(network.files()).toEqual(['a.md', 'b.md', 'c.md']);
  });

  test('takes turns with another on the same machine', async () => {
    const { laptop, network } = twoMachines(undefined, { 'b.md': list('Mine') }, { 'c.md': list('Theirs') });
    const results = await Promise.all([laptop.sync(), network.machine('laptop').sync()]);
    expect(results.map(({ sent }) => sent).sort()).toEqual([0, 2]);
  });

  test('keeps its last failure in view until it succeeds', async () => {
    const { laptop, network } = twoMachines();
    await laptop.sync();
    fs.renameSync(network.remote, `${network.remote}.away`);
    for (let round = 0; round < 2; round++) await expect(laptop.sync()).rejects.toMatchObject({ code: 'no-remote' });
    expect(await laptop.call('sync.state', {})).toMatchObject({
      lastSuccess: expect.any(String),
      lastFailure: { code: 'no-remote' },
    });
    expect(await laptop.call('sync.history', {})).toHaveLength(1);
    fs.renameSync(`${network.remote}.away`, network.remote);
    await laptop.sync();
    expect((await laptop.call('sync.state', {})).lastFailure).toBeNull();
  });

  test('stops at a rewritten remote, each time, until told to merge', async () => {
    const { laptop, desktop, network } = twoMachines(undefined, undefined, { 'b.md': list('Dropped') });
    await laptop.sync();
    desktop.git('reset', '--hard', 'HEAD~');
    desktop.commit({ 'c.md': list('Instead') });
    desktop.git('push', '--force');
    for (let round = 0; round < 2; round++)
      await expect(laptop.sync()).rejects.toMatchObject({ code: 'remote-rewritten' });
    await laptop.sync({ acceptRewrite: true });
    expect(network.files()).toEqual(['a.md', 'b.md', 'c.md']);
  });

  test('goes on once the person has followed a rewrite with git', async () => {
    const { laptop, desktop, network } = twoMachines(undefined, undefined, { 'b.md': list('Dropped') });
    await laptop.sync();
    laptop.commit({ 'd.md': list('Mine') });
    desktop.git('push', '--force', 'origin', 'HEAD~:main');
    const { hint } = await laptop.sync().catch((error) => error);
    laptop.git(.../git (rebase .*)$/.exec(hint)[1].split(' '));
    await laptop.sync();
    expect(network.files()).toEqual(['a.md', 'd.md']);
  });

  test.each(['..', '.git', '.GIT'])('refuses a commit with a folder called %s', async (name) => {
    const { laptop, desktop } = twoMachines();
    const treeOf = (listing) =>
      execFileSync('git', ['mktree'], { cwd: desktop.folder, input: listing, encoding: 'utf8' }).trim();
    const tree = treeOf(`040000 tree ${desktop.git('rev-parse', 'HEAD^{tree}')}\t${name}\n`);
    desktop.git('push', 'origin', `${desktop.git('commit-tree', tree, '-p', 'HEAD', '-m', 'Odd')}:main`);
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'bad-path' });
    expect([laptop.read('a.md'), fs.existsSync(path.join(laptop.folder, name, 'a.md'))]).toEqual([START, false]);
  });
});

describe('uncommitted edits', () => {
  const black = TEA.replace('green', 'black');

  test('stay here, alone uncommitted, when the same file changes on the remote', async () => {
    const { laptop, network } = twoMachines(
      { 'a.md': START, 'b.md': list('B') },
      { 'c.md': list('C') },
      { 'a.md': list(TEA, TABS, 'Theirs') },
    );
    laptop.write({ 'a.md': list(black, TABS, DATES), 'b.md': list('B', 'Draft'), 'new.md': list('Draft') });
    expect((await laptop.sync()).held).toEqual(['a.md', 'b.md', 'new.md']);
    expect(laptop.read('a.md')).toBe(list(black, TABS, 'Theirs'));
    expect(laptop.git('status', '--porcelain')).toBe(' M a.md\n M b.md\n?? new.md');
    expect(network.git('log', '-p', 'main')).not.toMatch(/black|Draft/);
  });

  test('keep their line ends where git converts them', async () => {
    const crlf = (text) => text.replaceAll('\n', '\r\n');
    const start = { '.gitattributes': '*.md text eol=crlf\n', 'a.md': START, 'b.md': list('B') };
    const { laptop } = twoMachines(start, undefined, { 'a.md': list(TEA, TABS), 'b.md': list('B', 'C') });
    laptop.write({ 'a.md': crlf(list(black, TABS, DATES)) });
    await laptop.sync();
    expect([laptop.read('a.md'), laptop.read('b.md')]).toEqual([crlf(list(black, TABS)), crlf(list('B', 'C'))]);
    expect(laptop.git('status', '--porcelain')).toBe(' M a.md');
  });

  test('in a linked folder are never written through', async () => {
    const { laptop, network } = twoMachines(undefined, undefined, { 'notes/b.md': list('B') });
    fs.symlinkSync(network.folder, path.join(laptop.folder, 'notes'));
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'local-changes' });
    expect(fs.existsSync(path.join(network.folder, 'b.md'))).toBe(false);
  });

  test('follow a file that was renamed on the remote', async () => {
    const { laptop } = twoMachines(undefined, undefined, { 'a.md': null, 'b.md': START });
    laptop.write({ 'a.md': list(black, TABS, DATES) });
    await laptop.sync();
    expect([laptop.git('status', '--porcelain'), laptop.read('b.md')]).toEqual([' M b.md', list(black, TABS, DATES)]);
  });

  test('stop everything where they collide, and become a conflict once approved', async () => {
    const { laptop } = twoMachines(undefined, undefined, {
      'a.md': START.replace('green', 'white'),
      'b.md': list('B'),
    });
    const head = laptop.git('rev-parse', 'HEAD');
    laptop.write({ 'a.md': list(black, TABS, DATES) });
    await expect(laptop.sync()).rejects.toMatchObject({
      code: 'local-changes',
      message: expect.stringContaining('a.md'),
    });
    expect([laptop.git('rev-parse', 'HEAD'), laptop.git('status', '--porcelain')]).toEqual([head, ' M a.md']);
    await expect(laptop.sync({ keepEdits: true })).rejects.toMatchObject({ code: 'conflict' });
    expect(await laptop.call('sync.conflicts', {})).toMatchObject([{ mine: black }]);
  });

  test('are sent when approved', async () => {
    const { laptop, network } = twoMachines({ 'a.md': START, 'b.md': list('B') });
    laptop.write({ 'a.md': list(black, TABS, DATES), 'b.md': null });
    expect((await laptop.sync({ keepEdits: true })).held).toEqual([]);
    expect([network.files(), network.git('show', 'main:a.md')]).toEqual([['a.md'], expect.stringContaining(black)]);
  });

  test('that are staged move neither branch nor files', async () => {
    const { laptop } = twoMachines(undefined, undefined, { 'b.md': list('B') });
    const head = laptop.git('rev-parse', 'HEAD');
    laptop.write({ 'staged.md': list('Staged') });
    laptop.git('add', '.');
    laptop.write({ [NOTE]: list('Shipped') });
    await expect(laptop.sync()).rejects.toMatchObject({
      code: 'local-changes',
      message: expect.stringContaining('staged.md'),
    });
    expect([laptop.git('rev-parse', 'HEAD'), laptop.git('status', '--porcelain')]).toEqual([
      head,
      'A  staged.md\n?? memory/',
    ]);
  });

  test('in an ignored file are not replaced by a file that arrives', async () => {
    const { laptop } = twoMachines(undefined, undefined, { 'local.env': 'theirs\n' });
    laptop.write({ '.git/info/exclude': 'local.env\n', 'local.env': 'mine\n' });
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'local-changes' });
    expect(laptop.read('local.env')).toBe('mine\n');
  });
});
