import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

afterEach(() => vi.restoreAllMocks());

// The tests may run as root, whom no permission stops, so the system's answer is faked.
test.each([
  ['ENOSPC', /disk is full/],
  ['EROFS', /read-only/],
])('%s at any write gives a clear message, and the action is wholly done or not at all', async (code, message) => {
  const { call, read, git } = scratchMemory({ 'a.md': '- one\n' }, { withoutGit: true });
  const write = fs.writeFileSync;
  let failures = 0;
  for (let allowed = 0; read('a.md') === '- one\n'; allowed++) {
    let left = allowed;
    vi.spyOn(fs, 'writeFileSync').mockImplementation((...parameters) => {
      if (left-- <= 0) throw Object.assign(new Error(code), { code });
      write(...parameters);
    });
    const failure = await call('curate.remember', { text: 'two', file: 'a.md' }).then(
      () => null,
      (error) => error,
    );
    vi.restoreAllMocks();
    if (failure) expect(failure).toMatchObject({ code: 'disk', message: expect.stringMatching(message) });
    failures += failure ? 1 : 0;
    expect(await call('review.queue', {})).toEqual([]);
    expect([git('status', '--porcelain'), read('a.md')]).toEqual(['', failure ? '- one\n' : '- one\n- two\n']);
  }
  expect(failures).toBeGreaterThan(8);
});
