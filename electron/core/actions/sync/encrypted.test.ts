import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readLiveFiles } from '#core/actions/agents/brief/live-files';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { createNetwork, list } from './testing/network';

const HOME = 'personal/home.md';
const BOAT = 'The boat is moored at pier nine';
const BINS = 'Bins go out on Monday';
const hasGitCrypt = !spawnSync('git-crypt', ['--version']).error;

/** Stores one text differently each time, as age and gpg do. */
function salted(machine) {
  machine.git('config', 'filter.box.clean', 'echo "$$"; base64');
  machine.git('config', 'filter.box.smudge', 'tail -n +2 | base64 -d');
  machine.git('config', 'filter.box.required', 'true');
}

const boxes = {
  'git-crypt': {
    rule: '*.md filter=git-crypt diff=git-crypt\n',
    start: (machine) => machine.git('crypt', 'init'),
    unlock: (machine, first) => machine.git('crypt', 'unlock', path.join(first.folder, '.git/git-crypt/keys/default')),
  },
  salted: {
    rule: '*.md filter=box\n',
    start: salted,
    unlock(machine) {
      salted(machine);
      fs.rmSync(path.join(machine.folder, 'personal'), { recursive: true, force: true });
      machine.git('checkout', '--', '.');
    },
  },
};

/** Two clones, in which a nested `.gitattributes` puts `personal/` behind the filter. */
function encrypted(box, { locked = false } = {}) {
  const network = createNetwork();
  onTestFinished(network.close);
  network.seed({ 'AGENTS.md': list('Read first') });
  const laptop = network.machine('laptop');
  box.start(laptop);
  laptop.commit({ 'personal/.gitattributes': box.rule, [HOME]: list(BOAT, BINS) });
  laptop.git('push');
  const desktop = network.machine('desktop');
  if (!locked) box.unlock(desktop, laptop);
  return { network, laptop, desktop };
}

/** Every object that a repository holds, reachable or not. */
const storedIn = (folder) =>
  execFileSync('git', ['cat-file', '--batch', '--batch-all-objects'], { cwd: folder, encoding: 'latin1' });
const acceptAll = async (machine) =>
  machine.call('review.approve', { ids: (await machine.call('review.queue', {})).map(({ id }) => id) });

describe.skipIf(!hasGitCrypt)('behind an encrypting filter', () => {
  const box = boxes['git-crypt'];

  test('no action commits a word in the clear, and this machine still shows them', async () => {
    const { laptop } = encrypted(box);
    const { call, idOf } = laptop;
    await acceptAll(laptop);
    const propose = (add) => call('review.propose', { why: 'Heard at the harbour', changes: [{ file: HOME, add }] });
    await call('curate.pin', { ids: [await idOf(BINS)] });
    await call('review.approve', { ids: [(await propose('The key is under the anchor')).id] });
    await call('review.reject', { ids: [(await propose('Sell the dinghy')).id], why: 'The dinghy stays' });
    await propose('Paint the hull');
    await call('curate.prune', { ids: [await idOf(BOAT)], why: 'Moved to the marina' });
    await laptop.sync();

    expect(storedIn(laptop.folder)).not.toMatch(/pier nine|Bins go|harbour|anchor|dinghy|the hull|marina/);
    const [pruned] = await call('curate.compost', {});
    expect(pruned).toMatchObject({ text: BOAT, why: 'Moved to the marina' });
    await call('curate.restore', { id: pruned.id });
    await call('memory.undo', {});
    expect(laptop.read(HOME)).toBe(list(BINS, 'The key is under the anchor'));
    expect(await call('review.queue', {})).toMatchObject([{ why: 'Heard at the harbour' }]);
    expect(storedIn(laptop.folder)).not.toMatch(/pier nine|marina/);
    await expect(call('curate.archive', { ids: [await idOf(BINS)] })).rejects.toThrow(/in the clear/);
    await expect(call('files.rename', { file: HOME, to: 'home.md' })).rejects.toThrow(/in the clear/);
  });

  test.each(Object.keys(boxes))('sync merges the clear text, around an edit that waits (%s)', async (name) => {
    const { network, laptop, desktop } = encrypted(boxes[name]);
    await laptop.call('curate.remember', { text: 'Milk comes on Friday', file: HOME });
    await desktop.call('curate.remember', { text: 'Post comes at noon', file: HOME });
    desktop.write({ [HOME]: desktop.read(HOME).replace('nine', 'ten') });
    await laptop.sync();
    const { arrived } = await desktop.sync();
    await laptop.sync();

    expect(arrived.changes).toMatchObject([{ after: 'Milk comes on Friday' }]);
    expect(laptop.read(HOME)).toMatch(/pier nine\n.*Monday\n(- \w+ comes .*\n){2}$/);
    expect(desktop.read(HOME)).toBe(laptop.read(HOME).replace('nine', 'ten'));
    for (const folder of [network.remote, desktop.folder]) expect(storedIn(folder)).not.toMatch(/pier|comes/);
  });

  test('a conflict shows the clear text, and settling it commits none', async () => {
    const { network, laptop, desktop } = encrypted(box);
    await laptop.call('curate.edit', { id: await laptop.idOf(BOAT), text: 'The boat is moored at pier ten' });
    await desktop.call('curate.edit', { id: await desktop.idOf(BOAT), text: 'The boat is moored at pier two' });
    await laptop.sync();
    await expect(desktop.sync()).rejects.toMatchObject({ code: 'conflict' });
    const [conflict] = await desktop.call('sync.conflicts', {});
    expect(conflict.theirs).toContain('pier ten');
    await desktop.call('sync.resolve', { id: conflict.id, take: 'theirs' });
    await desktop.sync();
    expect(desktop.read(HOME)).toBe(list('The boat is moored at pier ten', BINS));
    expect(storedIn(network.remote)).not.toContain('pier');
  });

  test('a clone whose ledger is locked too is read-only, and is not called damaged', async () => {
    const { network, laptop } = encrypted(box, { locked: true });
    laptop.write({ '.coppice/.gitattributes': '* filter=git-crypt\n.gitattributes !filter\n' });
    laptop.git('add', '--renormalize', '.');
    laptop.commit({});
    laptop.git('push');
    const { readOnly, problems } = await network.machine('tablet').call('memory.state', {});
    expect(readOnly.message).toMatch(/ledger is behind the git filter/);
    expect(problems.map(({ file }) => file)).toEqual([HOME]);
  });

  test('a locked clone syncs, and refuses to write behind the filter', async () => {
    const { laptop, desktop } = encrypted(box, { locked: true });
    await laptop.call('curate.remember', { text: 'Milk comes on Friday', file: HOME });
    await laptop.sync();
    expect(await desktop.sync()).toMatchObject({ received: 1, held: [] });
    for (const file of [HOME, 'personal/new.md'])
      await expect(desktop.call('curate.remember', { text: 'Post comes at noon', file })).rejects.toThrow(
        /behind the git filter .* not set up or unlocked/,
      );
    expect(desktop.git('status', '--porcelain')).toBe('');
  });
});

test('agents get the clear text, and each entry has its own age', async () => {
  const { laptop } = encrypted(boxes.salted);
  await acceptAll(laptop);
  laptop.write({ [HOME]: list(BOAT, BINS, 'Milk comes on Friday') });
  laptop.git('commit', '-am', 'Milk', '--date', '2040-01-01T00:00:00Z');
  const entries = await laptop.call('garden.entries', { file: HOME });
  expect(entries.map(({ updatedAt }) => updatedAt.startsWith('2040'))).toEqual([false, false, true]);
  const snapshot = await readSnapshot(laptop.core.context());
  expect(await (await readLiveFiles(laptop.core.context(), snapshot, [])).read(HOME)).toContain(BOAT);
});

test('a filter that arrives with a sync is used for the files that arrive with it', async () => {
  const network = createNetwork();
  onTestFinished(network.close);
  network.seed({ [HOME]: list(BOAT) });
  const [laptop, desktop] = ['laptop', 'desktop'].map((name) => network.machine(name));
  [laptop, desktop].forEach(salted);
  laptop.commit({
    'personal/.gitattributes': boxes.salted.rule,
    [HOME]: list(BINS, BOAT),
    'personal/b.md': list('Bees'),
  });
  laptop.git('push');
  desktop.commit({ [HOME]: list(BOAT, 'Post comes at noon') });
  await desktop.sync();
  expect([desktop.read(HOME), desktop.read('personal/b.md')]).toEqual([
    list(BINS, BOAT, 'Post comes at noon'),
    list('Bees'),
  ]);
  expect(network.git('show', `main:${HOME}`)).not.toContain('Bins');
});

test('a filter that fails never lets the clear text through', async () => {
  const { laptop } = encrypted(boxes.salted);
  laptop.git('config', 'filter.box.required', 'false');
  laptop.git('config', 'filter.box.clean', 'echo "no key" >&2; false');
  await expect(laptop.call('curate.remember', { text: 'Milk', file: 'personal/new.md' })).rejects.toThrow(/no key/);
  expect(storedIn(laptop.folder)).not.toContain('Milk');
});
