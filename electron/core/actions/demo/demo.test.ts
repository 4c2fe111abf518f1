import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { scratchMemory } from '#core/testing/scratch';
import { writeClaudeSession } from '#core/testing/transcripts';

const kindsOf = (things) => [...new Set(things.map(({ kind }) => kind))].sort();

test('the demo needs no git, and has something of everything', async () => {
  const { call, home, environment } = scratchMemory({}, { withoutGit: true });
  const before = fs.readdirSync(home);
  const { folder } = await call('garden.demo', { folder: '~/demo' });
  expect(fs.readdirSync(home).sort()).toEqual([...before, 'demo'].sort());

  const git = (...command) =>
    execFileSync('git', command, { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH, HOME: home } });
  git('fsck', '--strict');
  expect(git('status', '--porcelain')).toBe('');

  const demo = createCore({ environment, host: 'desktop', folder }).call;
  const entries = await demo('garden.entries', {});
  expect(kindsOf(entries.flatMap(({ flags }) => flags)).join(' ')).toBe(
    'contradiction dead-reference duplicate expired finished log overtaken snapshot unconfirmed',
  );
  const roles = Object.fromEntries((await demo('roles.list', {})).map(({ file, role }) => [file, role]));
  expect(roles).toMatchObject({
    'README.md': 'document',
    'CLAUDE.md': 'loaded',
    'archive/personal/current-work-archive.md': 'record',
  });
  expect(await demo('scopes.suggestions', {})).toMatchObject([{ to: 'project:billing-api' }]);
  expect(entries.filter(({ pinned }) => pinned)).toHaveLength(5);
  expect(Math.round((Date.now() - Date.parse(entries[0].createdAt)) / 86_400_000)).toBe(730);
  const { chain } = await demo('garden.entry', {
    id: entries.find(({ text }) => text.startsWith('Cloudflare Pages deploys')).id,
  });
  expect(chain).toHaveLength(2);

  const queue = await demo('review.queue', {});
  expect(kindsOf(queue)).toEqual(['commit', 'proposal']);
  expect(kindsOf(queue.find(({ changes }) => changes.length === 3).warnings)).toContain('rejected-before');
  const { used, limit } = (await demo('memory.status', {})).budgets.find(({ file }) => file.endsWith('USER.md'));
  expect(used / limit).toBeCloseTo(0.91, 1);

  // A second try in the app opens it again, and the command line will not write over it.
  expect(await demo('garden.demo', { folder })).toEqual({ folder });
  await expect(call('garden.demo', { folder })).rejects.toMatchObject({ code: 'already-exists' });
});

test('in the app, the demo also has an edit in place, and sessions that are not the person’s', async () => {
  const { environment, folder, home, call: own } = scratchMemory({}, { withoutGit: true });
  writeClaudeSession(home, { id: 'real', cwd: path.join(home, 'shop'), said: ['please add tests'] });
  const { call } = createCore({ environment, host: 'desktop', folder });
  await call('garden.demo', { folder: '~/demo' });
  expect(kindsOf(await call('review.queue', {}))).toEqual(['commit', 'edit', 'proposal']);
  expect((await call('lessons.list', {})).map(({ sessions }) => sessions)).toEqual([3, 2]);
  const ignored = (await call('garden.entries', {})).filter(({ flags }) => kindsOf(flags).includes('ignored'));
  expect(ignored).toMatchObject([{ text: 'Install packages with pnpm, never yarn.', evidence: { broken: 2 } }]);

  await call('sessions.off', {});
  expect(await call('sessions.on', {})).toMatchObject({ sessions: 4, sources: [] });
  expect(await own('sessions.state', {})).toMatchObject({ on: false, sessions: 0 });
  await own('sessions.on', {});
  expect(await call('sessions.forget', {})).toMatchObject({ on: false, sessions: 0 });
  expect(await own('sessions.state', {})).toMatchObject({ on: true, sessions: 1 });
});

test.each(['notes', 'notes/keep.md'])('the demo is not written over %s', async (name) => {
  const { call, folder, read } = scratchMemory({ 'notes/keep.md': '- Mine.\n' });
  await expect(call('garden.demo', { folder: path.join(folder, name) })).rejects.toMatchObject({
    code: 'already-exists',
  });
  expect(read('notes/keep.md')).toBe('- Mine.\n');
});

test('a demo that is cancelled leaves nothing behind', async () => {
  const { core, home } = scratchMemory();
  core.subscribe(({ name, data }) => name === 'progress' && data.done === 2 && core.cancel('demo'));
  expect(await core.dispatch('garden.demo', { folder: '~/demo' }, 'demo')).toMatchObject({
    error: { code: 'cancelled' },
  });
  expect(fs.existsSync(path.join(home, 'demo'))).toBe(false);
});
