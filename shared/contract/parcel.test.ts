import { expect, test, vi } from 'vitest';
import { pack, unpack } from './parcel';

test.each([null, 'word', { fresh: [] }, { stamps: ['a'], fresh: [{ stamp: 'a' }] }, ['é'.repeat(30_000)]])(
  'a value arrives as it was sent (%#)',
  async (value) => expect(await unpack(pack({ value }))).toEqual(value),
);

test('a long delta is read in slices, with a pause after each', async () => {
  const value = { stamps: ['a'], fresh: [...'abcde'].map((letter) => ({ text: letter.repeat(150_000) })) };
  const pause = vi.fn(async () => {});
  expect(await unpack(pack({ value }), pause)).toEqual(value);
  expect(pause).toHaveBeenCalledTimes(3);
});

test('a failure is thrown', async () => {
  await expect(unpack(pack({ error: { code: 'usage', message: 'No.' } }))).rejects.toThrow('No.');
});
