import { expect, test } from 'vitest';
import { agree, rejectedBy } from './agreement';

test.each([
  ['Queue jobs in Redis', true],
  ['Use Redis.', true],
  ['Use Redis for the job queue', true],
  ['Cache sessions in Redis', false],
  ['Queue mail in Redis', false],
  ['Queue jobs in Postgres, not Redis', false],
  ['Never queue jobs in Redis', false],
])('a record that rejects Redis for jobs overrules %j: %s', (statement, expected) => {
  const record = { title: 'Queue jobs in Postgres', context: '', rejected: [{ option: 'Redis', reason: '' }] };
  expect(rejectedBy(record)(statement)).toBe(expected);
});

test.each([
  ['Queue the jobs in Postgres. It is there.', true],
  ['Queue jobs in Postgres, not Redis', true],
  ['Queue jobs in Redis', false],
  ['Do not queue jobs in Postgres', false],
])('%j agrees: %s', (statement, expected) => expect(agree(statement, 'Queue jobs in Postgres')).toBe(expected));
