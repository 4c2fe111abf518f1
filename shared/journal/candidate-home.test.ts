import { expect, test } from 'vitest';
import { homeOfCandidate } from './candidate-home';

test.each([
  ['Always print at actual size.', 'projects/shop/runbook.md'],
  ['User sessions expire after an hour.', 'projects/shop/runbook.md'],
  ['The user table has no index on email.', 'projects/shop/runbook.md'],
  ['The user prefers small commits.', 'personal/working-style.md'],
  ['I use British spelling.', 'personal/my-voice.md'],
  ['User lives in Cornwall.', 'personal/about-me.md'],
  ['用户喜欢简短的回答', 'personal/working-style.md'],
])('%s goes to %s', (text, file) => {
  expect(homeOfCandidate(text, 'shop')).toBe(file);
});
