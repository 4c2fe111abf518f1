import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createExclusively, replaceFile } from './disk';
import { scratchFolder } from '#core/testing/scratch';

function replaceLinking(link) {
  const spy = vi.spyOn(fs, 'linkSync').mockImplementation(link);
  onTestFinished(() => spy.mockRestore());
}

test('a name counts as taken even if its holder lets go of it straight after', () => {
  const file = path.join(scratchFolder(), 'a.lock');
  fs.writeFileSync(file, 'theirs');
  const { linkSync } = fs;
  replaceLinking((from, to) => {
    try {
      linkSync(from, to);
    } finally {
      fs.rmSync(to);
    }
  });
  expect(createExclusively(file, 'mine')).toBe(false);
  expect(fs.readdirSync(path.dirname(file))).toEqual([]);
});

test('without hard links, a file is still created only once', () => {
  const file = path.join(scratchFolder(), 'a.md');
  replaceLinking(() => {
    throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  });
  expect([createExclusively(file, 'first'), createExclusively(file, 'second')]).toEqual([true, false]);
  expect(fs.readFileSync(file, 'utf8')).toBe('first');
});

test('a file where the folder should be is an error, not a taken name', () => {
  const folder = path.join(scratchFolder(), 'notes');
  fs.writeFileSync(folder, '');
  expect(() => createExclusively(path.join(folder, 'a.md'), 'text')).toThrow(/mkdir/);
});

test('on Windows a rename is tried again while another program holds the file', () => {
  const [from, to] = ['new', 'old'].map((name) => path.join(scratchFolder(), name));
  fs.writeFileSync(from, 'text');
  const refuse = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  };
  const spy = vi
    .spyOn(fs, 'renameSync')
    .mockImplementationOnce(refuse)
    .mockImplementationOnce(refuse)
    .mockImplementationOnce(refuse);
  onTestFinished(() => spy.mockRestore());
  expect(() => replaceFile(from, to, 'linux')).toThrow('held');
  replaceFile(from, to, 'win32');
  expect(fs.readFileSync(to, 'utf8')).toBe('text');
});
