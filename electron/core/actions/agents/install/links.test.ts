import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '#core/testing/scratch';
import { scratchMachine } from '#core/testing/scratch-machine';
import { placeLink } from './links';

const refusal = (code) => Object.assign(new Error(code), { code });
const COPY = '.claude/skills/haiku';

afterEach(() => vi.restoreAllMocks());

async function withoutLinks(placement = 'copy') {
  const machine = scratchMachine({ 'skills/haiku/SKILL.md': 'Five.\n', 'skills/haiku/more/rules.txt': 'Seven.\n' });
  vi.spyOn(fs, 'symlinkSync').mockImplementation(() => {
    throw refusal('ENOTSUP');
  });
  return { ...machine, result: await machine.call('agents.setup', { agents: ['claude'], placement }) };
}

test('where the disk makes no links, a skill is a copy that follows the memory and goes at unlink', async () => {
  const { call, commit, load, put, at, faults } = await withoutLinks();
  expect([load(`${COPY}/more/rules.txt`), await faults()]).toEqual(['Seven.\n', []]);
  put(`${COPY}/__pycache__/count.pyc`, 'left by a run');
  commit({ 'skills/haiku/SKILL.md': 'Five again.\n', 'skills/haiku/more/rules.txt': null });
  await call('agents.refresh', {});
  expect([load(`${COPY}/SKILL.md`), fs.readdirSync(at(COPY))]).toEqual(['Five again.\n', ['SKILL.md']]);
  await call('agents.unlink', {});
  expect(fs.existsSync(at('.claude/skills'))).toBe(false);
});

test('a copy that was edited is left as the client’s own skill', async () => {
  const { call, commit, load, put } = await withoutLinks();
  put(`${COPY}/SKILL.md`, 'My own.\n');
  commit({ 'skills/haiku/SKILL.md': 'Five again.\n' });
  await call('agents.refresh', {});
  await call('agents.unlink', {});
  expect(load(`${COPY}/SKILL.md`)).toBe('My own.\n');
});

test('a brief that cannot be linked names the remedy', async () => {
  const { result } = await withoutLinks('link');
  expect(result.changes.find(({ action }) => action === 'leave').summary).toContain('--placement copy');
});

test('a junction is replaced, though Windows renames nothing over one', () => {
  const [old, next, link] = ['old', 'next', 'link'].map((name) => path.join(scratchFolder(), name));
  for (const folder of [old, next]) fs.mkdirSync(folder);
  fs.writeFileSync(path.join(old, 'SKILL.md'), '');
  placeLink(link, old);
  const { renameSync } = fs;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (fs.existsSync(to)) throw refusal('EPERM');
    renameSync(from, to);
  });
  placeLink(link, next, 'win32');
  expect([fs.realpathSync(link), fs.readdirSync(old)]).toEqual([next, ['SKILL.md']]);
});
