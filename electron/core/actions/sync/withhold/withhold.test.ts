import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchProject } from '#core/actions/journal/testing';
import { updateOwnFacts } from '#core/model/projects/registry';
import { createNetwork, list } from '../testing/network';

async function start(mode, options) {
  const network = createNetwork();
  onTestFinished(network.close);
  network.seed({ 'AGENTS.md': list('Be brief.') });
  const laptop = network.machine('laptop', options);
  const cwd = scratchProject(laptop.environment, 'acme', 'git@forge.example:client/acme.git').root;
  await laptop.call('projects.add', { folder: cwd, mode });
  const propose = (add, more) =>
    laptop.call('review.propose', {
      cwd,
      agent: 'claude',
      why: 'Seen in the merger',
      changes: [{ file: 'AGENTS.md', add }],
      ...more,
    });
  /** Every commit, message, name and text that the remote has. */
  const published = () => network.git('log', '--all', '-p', '-m');
  const setMode = (next) => laptop.call('projects.set', { name: 'acme', mode: next });
  return { network, laptop, cwd, propose, published, setMode };
}

test.each(['local', 'ignored'])(
  'a proposal from a %s project waits here, and its reason never leaves',
  async (mode) => {
    const { laptop, propose, published } = await start(mode);
    const { id } = await propose('Round half up.');
    await propose('Bill on Fridays.', { cwd: undefined, agent: undefined, project: 'acme' });
    await laptop.sync();
    expect(published()).not.toMatch(/half up|Fridays|merger|acme/);

    await laptop.call('review.approve', { ids: [id] });
    await laptop.sync();
    expect(published()).toContain('Round half up.');
    expect(published()).not.toMatch(/merger|acme/);
    const [verdict] = await laptop.call('journal.timeline', { kinds: ['review'] });
    expect(JSON.stringify(await laptop.call('journal.item', { id: verdict.id }))).toContain('Seen in the merger');
  },
);

test('an agent in no project stays on the machine only while some project is private', async () => {
  const { laptop, propose, published, setMode } = await start('synced');
  const cwd = laptop.environment.home;
  const work = async (words) => {
    await laptop.call('journal.checkpoint', { cwd, agent: 'cursor', body: `${words} checkpoint` });
    await laptop.call('decisions.record', { cwd, agent: 'cursor', title: `${words} decision`, why: 'Cheaper' });
    await propose(`${words} proposal`, { cwd });
  };
  await work('Open');
  await laptop.sync();
  await work('Unsent');
  await setMode('ignored');
  await work('Hidden');
  await laptop.call('journal.checkpoint', { cwd, body: 'Typed by the person' });
  await laptop.call('journal.crystal', { cwd });
  await laptop.sync();
  for (const words of ['Open checkpoint', 'Open decision', 'Open proposal', 'Typed by'])
    expect(published()).toContain(words);
  expect(published()).not.toMatch(/unsent|hidden/i);
  expect(await laptop.call('review.queue', {})).toHaveLength(6);
});

test('what such an agent wrote does not leave by way of a promotion or a decision', async () => {
  const { laptop, published } = await start('ignored');
  const { path: source } = await laptop.call('journal.checkpoint', {
    agent: 'cursor',
    body: 'Takeover',
    findings: ['Takeover is in May'],
    decisions: ['Use plain tables'],
  });
  const { lines } = (await laptop.call('journal.item', { id: source })).record;
  await laptop.call(
    'journal.promote',
    lines.find(({ kind }) => kind === 'finding'),
  );
  await laptop.call('decisions.record', { title: 'Use plain tables', why: 'They are simple' });
  await laptop.sync();
  expect(published()).toContain('Use plain tables');
  expect(published()).not.toMatch(/takeover/i);
});

test.each(['installed', 'missing'])('synced and local again before a push sends nothing, with git %s', async (git) => {
  const { network, laptop, cwd, published, setMode } = await start('local', { git });
  await laptop.call('journal.checkpoint', { cwd, body: 'Pricing plan' });
  const { id } = await laptop.call('journal.startRun', { cwd, command: ['migrate', 'pricing'], pid: process.pid });
  await laptop.call('journal.endRun', { id, status: 'completed', exitCode: 0, signal: null });
  await setMode('synced');
  await laptop.call('curate.remember', { file: 'AGENTS.md', text: 'Water the ferns.' });
  await laptop.call('decisions.record', { cwd, title: 'Raise the pricing', why: 'Margins' });
  await setMode('local');

  expect(laptop.git('log', '-p') + laptop.git('status', '--porcelain')).not.toMatch(/pricing|acme|run-end/i);
  laptop.git('push');
  expect(published()).not.toMatch(/pricing|acme|run-end/i);
  expect(network.git('show', 'main:AGENTS.md')).toContain('Water the ferns.');
  expect((await laptop.call('journal.resume', { cwd })).text).toMatch(/Pricing plan[^]*Raise the pricing/);
  expect(await laptop.call('review.queue', {})).toEqual([]);
  await laptop.call('memory.undo', {});
  expect(laptop.read('AGENTS.md')).toBe(list('Be brief.'));

  await setMode('synced');
  laptop.git('push');
  expect(published()).toContain('Pricing plan');
});

test('what waits to be sent stays here when another machine has made its project local', async () => {
  const { network, laptop, cwd, propose, published } = await start('synced');
  await laptop.call('journal.checkpoint', { cwd, body: 'Public start' });
  await laptop.sync();
  const desktop = network.machine('desktop');
  await desktop.call('projects.set', { name: 'acme', mode: 'local' });
  await desktop.sync();
  const pushed = network.git('rev-parse', 'main');

  await laptop.call('journal.checkpoint', { cwd, body: 'Takeover talks' });
  await propose('Takeover is in May.');
  await laptop.call('review.reject', { ids: [(await propose('Takeover price is 4.')).id] });
  await laptop.call('review.approve', { ids: [(await propose('Round half up.', { why: 'Pennies' })).id] });
  laptop.commit({ 'projects/acme/daily/2026-03-01.md': 'Takeover diary\n', 'notes.md': list('Oil the gate.') });
  await laptop.sync();
  await laptop.sync();

  expect(published()).not.toMatch(/takeover/i);
  for (const words of ['Public start', 'Round half up.', 'Oil the gate.']) expect(published()).toContain(words);
  expect(network.git('merge-base', pushed, 'main')).toBe(pushed);
  expect(laptop.read('projects/acme/daily/2026-03-01.md')).toBe('Takeover diary\n');
  expect((await laptop.call('journal.resume', { cwd })).text).toContain('Takeover talks');
  const proposals = (await laptop.call('review.queue', {})).filter(({ kind }) => kind === 'proposal');
  expect(proposals).toMatchObject([{ local: true, changes: [{ after: 'Takeover is in May.' }] }]);
});

test('history that other machines have is not rewritten for a new remote', async () => {
  const { network, laptop, cwd } = await start('synced');
  await laptop.call('journal.checkpoint', { cwd, body: 'Public start' });
  await laptop.sync();
  const desktop = network.machine('desktop');
  await desktop.call('curate.remember', { file: 'AGENTS.md', text: 'Water the ferns.' });
  await desktop.sync();
  await laptop.sync();
  updateOwnFacts(laptop.environment, laptop.folder, 'acme', { mode: 'local' });
  const shared = laptop.git('rev-parse', 'HEAD');
  network.git('update-ref', '-d', 'refs/heads/main');
  await laptop.sync({ acceptRewrite: true });
  expect(network.git('rev-parse', 'main')).toBe(shared);
});

test('a repository inside a private project is private, whenever that project became so', async () => {
  const { laptop, cwd, published, setMode } = await start('synced');
  const inside = (name, remote) => scratchProject(laptop.environment, `acme/vendor/${name}`, remote).root;
  await laptop.call('projects.add', {
    folder: scratchProject(laptop.environment, 'kit', 'git@forge.example:me/kit.git').root,
  });
  await laptop.call('journal.checkpoint', { cwd: inside('early'), body: 'Takeover, early' });
  await setMode('local');
  for (const nested of [inside('late'), inside('kit'), inside('copy', 'git@forge.example:me/kit.git')]) {
    expect(await laptop.call('journal.checkpoint', { cwd: nested, body: 'Takeover' })).toMatchObject({
      place: 'machine',
    });
    await laptop.call('review.propose', {
      cwd: nested,
      why: 'Takeover',
      changes: [{ file: 'AGENTS.md', add: nested }],
    });
  }
  await laptop.sync();
  expect(published()).not.toMatch(/takeover|early|vendor/i);

  await setMode('ignored');
  await expect(
    laptop.call('journal.checkpoint', { cwd: path.join(cwd, 'vendor/late'), body: 'More' }),
  ).rejects.toMatchObject({
    code: 'forbidden',
  });
});

test.each(['with', 'without'])(
  'a memory that is moved, %s a link left behind, keeps its local projects',
  async (link) => {
    const { laptop, cwd, published } = await start('local');
    await laptop.call('journal.checkpoint', { cwd, body: 'Pricing', findings: ['Before the move'] });
    const moved = path.join(laptop.environment.home, 'dotfiles');
    fs.renameSync(laptop.folder, moved);
    if (link === 'with') fs.symlinkSync(moved, laptop.folder);
    else await laptop.call('memory.open', { folder: moved });
    expect((await laptop.call('journal.resume', { cwd })).text).toContain('Pricing');
    await laptop.call('journal.checkpoint', { cwd, body: 'Pricing again' });
    await laptop.sync();
    expect(published()).not.toContain('Pricing');
  },
);
