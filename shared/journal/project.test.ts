import { expect, test } from 'vitest';
import { combineProjects, remoteKey, slugOf } from './project';

test.each([
  'git@forge.example:Acme/Shop.git',
  'https://forge.example/acme/shop',
  'https://someone:hunter2@forge.example:8443/acme/shop.git/',
  'ssh://git@ssh.forge.example:443/acme/shop.git',
])('%s is the same remote', (address) => {
  expect(remoteKey(address)).toBe('forge.example/acme/shop');
});

test.each(['/srv/git/shop.git', '../shop', 'C:\\git\\shop', 'file:///srv/git/shop'])(
  '%s names no remote',
  (address) => {
    expect(remoteKey(address)).toBeNull();
  },
);

test('a slug is one safe file name in any script', () => {
  expect(['../../Billing API!', '苗の記録', 'Cafe\u0301', '///'].map(slugOf)).toEqual([
    'billing-api',
    '苗の記録',
    'café',
    '',
  ]);
});

test("another machine's choice replaces a default, and never a choice to stay local", () => {
  const shared = [{ name: 'shop', mode: 'synced' }];
  expect(combineProjects(shared, [{ name: 'shop', firstMode: 'local' }])[0].mode).toBe('synced');
  expect(combineProjects(shared, [{ name: 'shop', mode: 'local' }])[0].mode).toBe('local');
  const merged = [...shared, { name: 'acme', mergedInto: 'shop' }];
  expect(combineProjects(merged, [{ name: 'acme', mode: 'local' }])[0]).toMatchObject({ slug: 'acme', mode: 'local' });
});

test('projects that two machines merged into each other become one', () => {
  const shared = [
    { name: 'b', mergedInto: 'a', remotes: ['x/b'] },
    { name: 'a', mergedInto: 'b', remotes: ['x/a'] },
  ];
  expect(combineProjects(shared, [])).toMatchObject([{ slug: 'a', aliases: ['b'], remotes: ['x/a', 'x/b'] }]);
});
