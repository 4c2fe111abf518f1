import { expect, test } from 'vitest';
import { describeAddress, parseAddress, placeOf } from './address';

const environment = { home: '/home/ada', cwd: '/home/ada/work' };

test.each([
  [' https://example.com/ada/memory.git\n', 'https://example.com/ada/memory.git', 'http', 'example.com'],
  ['https://ada@example.com:8443/m', 'https://ada@example.com:8443/m', 'http', 'example.com:8443'],
  ['git@example.com:ada/memory.git', 'git@example.com:ada/memory.git', 'ssh', 'example.com'],
  ['nas:memory', 'nas:memory', 'ssh', 'nas'],
  ['ssh://git@[::1]:2222/m.git', 'ssh://git@[::1]:2222/m.git', 'ssh', '[::1]:2222'],
  ['~/my memory.git', '/home/ada/my memory.git', 'path', '/home/ada/my memory.git'],
  ['../a:b.git', '/home/ada/a:b.git', 'path', '/home/ada/a:b.git'],
  ['file:///mnt/a%20b.git', '/mnt/a b.git', 'path', '/mnt/a b.git'],
])('reads %j', (typed, url, kind, place) => {
  const address = parseAddress(environment, typed);
  expect(address).toEqual({ url, kind, credential: null });
  expect(placeOf(address)).toBe(place);
});

test.each([
  '',
  '--upload-pack=true',
  'ext::true',
  'fd::3',
  'ssh://-v/m',
  'ssh://%2Dv/m',
  'ssh://-v@example.com/m',
  'git@-v:m',
  'example.com:-v',
  'ssh://ada:secret@example.com/m',
  'ftp://example.com/m',
  'https://',
  'https://example.com/m?token=1',
  'https://example.com/m\n[core]',
])('refuses %j', (typed) => {
  expect(() => parseAddress(environment, typed)).toThrow(expect.objectContaining({ code: 'usage' }));
});

test('takes a password or a token out of an address', () => {
  expect(parseAddress(environment, 'https://ada:p%40ss@example.com/m')).toEqual({
    url: 'https://example.com/m',
    kind: 'http',
    credential: { username: 'ada', token: 'p@ss' },
  });
  const token = 'a1'.repeat(20);
  expect(describeAddress(`https://${token}@example.com/m`)).toMatchObject({
    url: 'https://example.com/m',
    credential: { token },
  });
});
