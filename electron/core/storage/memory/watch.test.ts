import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { openMemory } from './open';
import { watchMemory } from './watch';

test('on Windows no folder inside the memory is held open, and changes deep in it are still heard', async () => {
  const { context, environment, folder } = scratchMemory({ 'projects/tide/notes.md': '- Metres.\n' });
  const memory = { ...(await openMemory(context)), environment: { ...environment, platform: 'win32' } };
  const watch = vi.spyOn(fs, 'watch').mockImplementation(() => Object.assign(new EventEmitter(), { close() {} }));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const changed = vi.fn();
  onTestFinished(watchMemory(memory, changed));
  const [[root, options, report], ...others] = watch.mock.calls;
  expect([root, options]).toEqual([folder, { recursive: true }]);
  expect(others.filter(([own]) => own.includes('projects'))).toEqual([]);

  const isHeard = (file) => {
    changed.mockClear();
    report('change', path.normalize(file));
    vi.advanceTimersByTime(100);
    return changed.mock.calls.length > 0;
  };
  const files = [
    'projects/tide/notes.md',
    '.git/refs/heads/main',
    '.git/objects/ab/cd',
    'skills/a/node_modules/b/c.js',
  ];
  expect(files.map(isHeard)).toEqual([true, true, false, false]);
});
