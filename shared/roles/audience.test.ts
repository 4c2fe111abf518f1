import { expect, test } from 'vitest';
import { heaviestSession } from './audience';

test('files that no session loads together are not added up', () => {
  const files = [
    { tokens: 1 },
    { tokens: 10, audience: { client: 'claude' } },
    { tokens: 20, audience: { client: 'gemini' } },
    { tokens: 100, audience: { client: 'claude', owner: 'tester' } },
    { tokens: 200, audience: { client: 'claude', owner: 'writer' } },
  ];
  expect([heaviestSession(files), heaviestSession(files.slice(0, 3)), heaviestSession([])]).toEqual([211, 21, 0]);
});
