import { expect, test } from 'vitest';
import { fold, holdsWords } from './fold';

test.each([
  ['cafe', 'Meet at the Café', true],
  ['  CAFÉ   meet', 'Meet at the cafe', true],
  ['cafe\u0301', 'café', true],
  ['api 部署', 'ＡＰＩ的部署', true],
  ['', 'anything', true],
  ['cafe tea', 'Meet at the café', false],
])('typing "%s" in a filter over "%s" gives %s', (typed, text, expected) => {
  expect(holdsWords(typed)(fold(text))).toBe(expected);
});
