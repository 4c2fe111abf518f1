import { expect, test } from 'vitest';
import { externalUrl, isAppUrl } from './addresses';

test('only the app’s own scheme and host are the app', () => {
  expect(isAppUrl('coppice://app/#/review')).toBe(true);
  const others = [
    'coppice://app.example/',
    'coppice://app@other/',
    'https://app/',
    'file:///coppice://app/',
    '',
    undefined,
  ];
  expect(others.filter(isAppUrl)).toEqual([]);
});

test('only web pages go to the browser', () => {
  expect(externalUrl('HTTPS://example.com/a b')).toBe('https://example.com/a%20b');
  expect(['file:///notes.md', 'javascript:void 0', 'smb://example.com', 'notes.md'].filter(externalUrl)).toEqual([]);
});
