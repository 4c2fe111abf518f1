import { expect, test } from 'vitest';
import { hrefOf, parseRoute } from './route';

test('any file name survives the address', () => {
  const params = { file: 'a b/c#d?e&f=100% é+.md' };
  expect(parseRoute(hrefOf('files', { ...params, line: undefined }))).toEqual({ screen: 'files', params });
});

test.each(['', '#', '#/constructor', '#code=abc', '#/%'])('"%s" is the garden', (hash) => {
  expect(parseRoute(hash)).toEqual({ screen: 'garden', params: {} });
});
