import { expect, test } from 'vitest';
import { isUnsafePath } from './unsafe-paths';

test.each([
  '../x.md',
  'a/../../x',
  '/x',
  'a//b',
  '.git/config',
  'a/.GIT/x',
  'git~1/x',
  '.git. /x',
  '.g\u200cit/x',
  'a\\..\\b',
])('refuses %j', (file) => expect(isUnsafePath(file)).toBe(true));

test.each(['.gitignore', '.github/x.md', 'a..b.md', 'notes/12:30.md', 'café/my notes.md'])('accepts %j', (file) =>
  expect(isUnsafePath(file)).toBe(false),
);
