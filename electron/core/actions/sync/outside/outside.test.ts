import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createCore } from '#core/app/core';
import { writeJson } from '#core/base/disk';
import { foldersOfMemory } from '#core/base/machine';
import { list } from '../testing/network';
import { DATES, START, TABS, TEA, twoMachines } from '../testing/two-machines';

const FILES = { 'agents/a.md': START, '.zshrc': 'one\n', '.vimrc': 'set nu\n', 'README.md': '- My dotfiles\n' };
const TOKEN = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;

/** The machine, with Coppice opened on `agents/` through a link. */
function inside(machine) {
  const link = path.join(machine.environment.home, 'memory');
  fs.symlinkSync(path.join(machine.folder, 'agents'), link);
  // A one-line script stands in for the built command line, which set-up starts once.
  const script = path.join(machine.environment.home, 'cli.cjs');
  fs.writeFileSync(script, `console.log('{"serverInfo": {}}')`);
  const environment = { ...machine.environment, launch: { executable: process.execPath, script } };
  const { call, close } = createCore({ environment, host: 'cli', folder: link });
  onTestFinished(close);
  const sync = (input = {}) => call('sync.run', input);
  return {
    ...machine,
    call,
    sync,
    agree: async () => sync({ otherCommits: (await call('sync.otherCommits', {})).map(({ id }) => id) }),
    work: () => [machine.git('status', '--porcelain'), machine.git('diff'), machine.git('diff', '--cached')],
  };
}

function dotfiles(mine?, theirs?, start = {}) {
  const { network, laptop, desktop } = twoMachines({ ...FILES, ...start }, mine, theirs);
  return { network, laptop: inside(laptop), desktop: inside(desktop) };
}

function startWork(machine) {
  machine.write({ '.vimrc': 'staged\n' });
  machine.git('add', '.vimrc');
  machine.write({ '.vimrc': 'unstaged\n', 'notes.md': '- Untracked\n' });
  return machine.work();
}

test('review, prune, undo and sync leave the work in the rest of the repository as it is', async () => {
  const { laptop, network } = dotfiles(undefined, {
    'agents/b.md': list('Likes maps'),
    '.zshrc': 'two\n',
    'README.md': null,
    'bin/new': 'new\n',
  });
  const work = startWork(laptop);
  laptop.write({ 'agents/a.md': list(TEA, TABS, DATES, 'Walks to work') });
  const queue = await laptop.call('review.queue', {});
  expect(queue).toHaveLength(1);
  await laptop.call('review.approve', { ids: [queue[0].id] });
  const entries = await laptop.call('garden.entries', {});
  await laptop.call('curate.prune', { ids: [entries.find(({ text }) => text === TEA).id] });
  expect(laptop.read('agents/a.md')).not.toContain(TEA);
  await laptop.call('memory.undo', {});
  expect((await laptop.sync()).arrived).toMatchObject({
    outside: 3,
    changes: [{ after: '# Notes' }, { after: 'Likes maps' }],
  });
  expect(laptop.work()).toEqual(work);
  expect([laptop.read('.zshrc'), laptop.read('bin/new')]).toEqual(['two\n', 'new\n']);
  expect(network.files().filter((file) => !file.includes('.coppice/'))).toEqual([
    '.vimrc',
    '.zshrc',
    'agents/a.md',
    'agents/b.md',
    'bin/new',
  ]);
  expect(network.git('show', 'main:.vimrc', 'main:agents/a.md')).toMatch(/^set nu\n.*green tea.*Walks to work$/s);
  expect(await laptop.call('review.queue', {})).toHaveLength(1);
});

describe('a pull', () => {
  test('applies line-end rules, modes, links and a submodule’s new commit outside the memory', async () => {
    const { laptop, desktop } = dotfiles(undefined, undefined, {
      'win/.gitattributes': '*.bat eol=crlf\n',
      'win/a.bat': 'a\n',
    });
    const pin = (digit) => desktop.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},plugin`);
    pin('1');
    desktop.git('commit', '-m', 'Add a plugin');
    desktop.git('push');
    await expect(laptop.sync()).rejects.toThrow(/submodules.*plugin/);
    laptop.git('pull');
    fs.chmodSync(path.join(desktop.folder, '.zshrc'), 0o755);
    fs.symlinkSync('.zshrc', path.join(desktop.folder, '.bashrc'));
    desktop.write({ 'win/a.bat': 'b\r\n' });
    desktop.git('add', '.zshrc', '.bashrc', 'win');
    pin('2');
    desktop.git('commit', '-m', 'Change much');
    desktop.git('push');
    await laptop.sync();
    expect([laptop.read('win/a.bat'), laptop.read('.bashrc'), laptop.work()[0]]).toEqual(['b\r\n', 'one\n', '']);
    expect(laptop.git('rev-parse', 'HEAD')).toBe(desktop.git('rev-parse', 'HEAD'));
  });

  test.each([
    ['an edit', '.zshrc', (own) => own.write({ '.zshrc': 'one\nmine\n' })],
    ['a deletion', '.zshrc', (own) => own.write({ '.zshrc': null })],
    [
      'a file that is only staged',
      '.zshrc',
      (own) => {
        own.write({ '.zshrc': 'staged\n' });
        own.git('add', '.zshrc');
        own.write({ '.zshrc': 'one\n' });
      },
    ],
    ['an untracked file', 'bin/new', (own) => own.write({ 'bin/new': 'mine\n' })],
    ['a file where a folder is to go', 'bin/new', (own) => own.write({ bin: 'mine\n' })],
    ['a commit to the same file', '.zshrc', (own) => own.commit({ '.zshrc': 'mine\n' })],
    ['a committed file where a folder is to go', 'bin/new', (own) => own.commit({ bin: 'mine\n' })],
  ])('stops at %s, and changes nothing', async (_name, file, act) => {
    const { laptop } = dotfiles(undefined, { '.zshrc': 'two\n', 'bin/new': 'new\n', 'agents/a.md': list(TEA) });
    act(laptop);
    const state = () => [laptop.git('rev-parse', 'HEAD'), laptop.read('agents/a.md'), laptop.work()];
    const before = state();
    await expect(laptop.sync()).rejects.toMatchObject({
      code: 'outside-memory',
      message: expect.stringContaining(`: ${file}.`),
    });
    expect(state()).toEqual(before);
  });

  test.each([
    ['moved or removed', (own) => own.git('mv', 'agents', 'ai')],
    ['attributes', (own) => own.write({ '.gitattributes': 'agents/** filter=crypt\n' })],
  ])('leaves it to git where the remote has changed the ground under the memory: %s', async (cause, act) => {
    const { laptop, desktop } = dotfiles();
    act(desktop);
    desktop.commit({});
    desktop.git('push');
    await expect(laptop.sync()).rejects.toThrow(cause);
    expect(laptop.read('agents/a.md')).toBe(START);
  });

  test('brings the rest along once a conflict in the memory is settled', async () => {
    const { laptop } = dotfiles(
      { 'agents/a.md': list(`${TEA} only`, TABS, DATES) },
      { 'agents/a.md': list(`${TEA} too`, TABS, DATES), '.zshrc': 'two\n' },
    );
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'conflict' });
    expect(laptop.read('.zshrc')).toBe('one\n');
    await laptop.call('sync.resolve', { id: (await laptop.call('sync.conflicts', {}))[0].id, take: 'mine' });
    await laptop.sync();
    expect([laptop.read('.zshrc'), laptop.work()[0]]).toEqual(['two\n', '']);
  });

  test('that was killed half-way is taken back outside the memory too', async () => {
    const { laptop } = dotfiles();
    const [from, before] = [laptop.git('rev-parse', 'HEAD'), laptop.git('rev-parse', 'HEAD:.zshrc')];
    laptop.write({ '.zshrc': 'two\n' });
    const working = [
      { path: '.zshrc', before: { id: before, mode: '100644' }, after: laptop.git('hash-object', '.zshrc') },
    ];
    const { state } = foldersOfMemory(laptop.environment, path.join(laptop.folder, 'agents'));
    writeJson(path.join(state, 'intent.json'), {
      ref: 'refs/heads/main',
      from,
      to: '',
      index: [],
      working,
      isFromRoot: true,
    });
    await laptop.call('review.queue', {});
    expect(laptop.read('.zshrc')).toBe('one\n');
  });
});

describe('the person’s other commits', () => {
  test('are named, hold no pull up, and are sent only as agreed', async () => {
    const { laptop, network } = dotfiles({ '.zshrc': 'mine\n' }, { '.vimrc': 'theirs\n' });
    const [tip, own] = [network.git('rev-parse', 'main'), laptop.git('rev-parse', 'HEAD')];
    await expect(laptop.sync()).rejects.toMatchObject({
      code: 'other-commits',
      message: expect.stringMatching(/Write notes.*\.zshrc/),
    });
    expect(laptop.read('.vimrc')).toBe('theirs\n');
    const shown = await laptop.call('sync.otherCommits', {});
    expect(shown).toMatchObject([{ commit: own, files: ['.zshrc'] }]);
    laptop.commit({ 'README.md': 'Later\n' }, 'Not shown');
    await expect(laptop.sync({ otherCommits: [shown[0].id] })).rejects.toThrow(/too: \w+ “Not shown” \(README.md\)\.$/);
    expect(network.git('rev-parse', 'main')).toBe(tip);
    await laptop.agree();
    expect([network.git('show', 'main:.zshrc'), network.git('rev-list', 'main')]).toEqual([
      'mine',
      expect.stringContaining(own),
    ]);
  });

  test('stay agreed to when a secret is left out before them', async () => {
    const { laptop, network } = dotfiles({ 'agents/b.md': list(`The token is ${TOKEN}`) });
    laptop.commit({ '.zshrc': 'mine\n' });
    await expect(laptop.agree()).rejects.toMatchObject({ code: 'secret' });
    await laptop.call('sync.omitSecrets', { ids: [(await laptop.call('sync.secrets', {}))[0].id] });
    await laptop.sync();
    expect(network.git('show', 'main:.zshrc')).toBe('mine');
    expect(network.git('log', '-p', 'main')).not.toContain(TOKEN);
  });
});

test('the repository’s remote is not replaced', async () => {
  const { laptop, network } = dotfiles();
  const url = path.join(network.folder, 'other.git');
  await expect(laptop.call('sync.setRemote', { url })).rejects.toMatchObject({ code: 'outside-memory' });
  expect(laptop.git('remote', 'get-url', 'origin')).toBe(network.remote);
});

test('a folder that the repository ignores is not taken for an empty memory', async () => {
  const { laptop } = dotfiles({ '.gitignore': 'private/\n', 'private/a.md': START });
  expect(await laptop.call('memory.open', { folder: path.join(laptop.folder, 'private') })).toMatchObject({
    state: 'not-a-repository',
    failure: { message: expect.stringContaining('git ignores it') },
  });
});

test('a second machine with the same dotfiles is set up, and gets what the first learns', async () => {
  const { laptop, desktop, network } = dotfiles(undefined, undefined, { 'agents/AGENTS.md': list('Be brief') });
  const work = startWork(desktop);
  await desktop.call('agents.setup', { from: network.remote, folder: '~/memory', agents: ['codex'] });
  await laptop.call('curate.remember', { text: 'Be kind', file: 'AGENTS.md' });
  await laptop.sync();
  await desktop.sync();
  expect(fs.readFileSync(path.join(desktop.environment.home, '.codex/AGENTS.md'), 'utf8')).toMatch(
    /Be brief.*Be kind/s,
  );
  expect(desktop.work()).toEqual(work);
});
