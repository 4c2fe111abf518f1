import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isWithin } from '#core/base/paths';
import { locateInMemory, opensAsText } from './memory-path';

test.each([
  ['C:\\Users\\Robin\\.agents', 'c:\\users\\robin\\.AGENTS\\a.md', true],
  ['C:\\Users\\Robin\\.agents', 'C:\\Users\\Robin\\.agents-old\\a.md', false],
  ['C:\\Users\\Robin\\.agents', 'D:\\Users\\Robin\\.agents\\a.md', false],
  ['\\\\nas\\notes', '\\\\nas\\other\\a.md', false],
  ['/Users/robin/.agents', '/Users/robin/.agents/..notes.md', true],
  ['/Users/robin/.agents', '/Users/robin', false],
])('whether %s holds %s', (folder, file, expected) => {
  expect(isWithin(file, folder, folder.startsWith('/') ? path.posix : path.win32)).toBe(expected);
});

test('what the system might run does not open', () => {
  expect(['NOTES.MD', 'run.sh', 'a.md.exe', 'a.command', 'a.desktop', 'a.lnk'].filter(opensAsText)).toEqual([
    'NOTES.MD',
  ]);
});

test('a file is found by its real path, and never outside the memory', () => {
  const home = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-path-')));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  const memory = path.join(home, 'memory');
  fs.mkdirSync(memory);
  for (const file of ['outside.md', 'memory/inside.md']) fs.writeFileSync(path.join(home, file), '');
  fs.symlinkSync(home, path.join(memory, 'up'), 'junction');
  expect(locateInMemory(memory, 'up/memory/inside.md')).toBe(path.join(memory, 'inside.md'));
  expect(() => locateInMemory(memory, '../outside.md')).toThrow('outside the memory');
  expect(() => locateInMemory(memory, 'up/outside.md')).toThrow('outside the memory');
  expect(() => locateInMemory(memory, 'gone.md')).toThrow('not on the disk');
});
