import { expect, test } from 'vitest';
import { keepingLast } from './remembering';

test('an answer is kept for its owner until an input changes', () => {
  const [last, one, other] = [keepingLast(), {}, {}];
  const asked = [
    [one, [1]],
    [one, [1]],
    [other, [1]],
    [one, [1, 2]],
    [one, [1]],
  ];
  expect(asked.map(([owner, inputs], turn) => last(owner, inputs, () => turn))).toEqual([0, 0, 2, 3, 4]);
});

test('work that is under way or has failed is not given to the next caller', async () => {
  const [last, owner] = [keepingLast(), {}];
  void last(owner, [], () => new Promise(() => {}));
  await expect(last(owner, [], () => Promise.reject(new Error('Cancelled')))).rejects.toThrow('Cancelled');
  expect([await last(owner, [], async () => 1), await last(owner, [], async () => 2)]).toEqual([1, 1]);
});
