import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkInput } from './check-input';

const schema = z.object({
  why: z.string().max(5),
  limit: z.number().int().min(1).optional(),
  reviewBy: z.iso.date().optional(),
  kind: z.enum(['file', 'entry']).optional(),
  name: z.string().min(1, 'Give a name.').optional(),
});

test.each([
  [{ why: undefined }, 'The reason is missing.'],
  [{ why: 'Too long' }, 'The reason is longer than 5 characters.'],
  [{ limit: 1e30 }, 'The limit is too large.'],
  [{ limit: 1.5 }, 'The limit must be a whole number.'],
  [{ limit: NaN }, 'The limit must be a number.'],
  [{ limit: 0 }, 'The limit must be at least 1.'],
  [{ reviewBy: 'soon' }, 'The review date must be a day, written like 2026-03-01.'],
  [{ kind: 'folder' }, 'The kind must be one of: file, entry.'],
  [{ name: '' }, 'Give a name.'],
])('%j is refused in plain words', (input, message) => {
  expect(() => checkInput(schema, { why: '', ...input })).toThrow(expect.objectContaining({ message }));
});

test('an agent is told the name of the field', () => {
  expect(() => checkInput(schema, {}, 'agent')).toThrow('"why" is missing.');
});
