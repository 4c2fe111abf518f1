import { expect, test } from 'vitest';
import { acceptance, otherHalf, planOf, standingMarks } from './verdict-plan';

const changes = [1, 2, 3].map((n) => ({ n, file: n === 3 ? 'b.md' : 'a.md' }));
const plan = (marks, warnings = []) => {
  const { verdicts, passedOver, waitingOn } = planOf({ changes, warnings }, marks);
  return { accepts: verdicts.filter(({ accept }) => accept).map(({ n }) => n), passedOver, waits: waitingOn?.n };
};

test('with nothing accepted, all that was not rejected goes in', () => {
  expect(plan({})).toEqual({ accepts: [1, 2, 3], passedOver: 0 });
  expect(plan({ 2: { n: 2, accept: false } })).toEqual({ accepts: [1, 3], passedOver: 0 });
});

test('with one accepted, the undecided stay out', () => {
  expect(plan({ 2: { n: 2, accept: true } }, [{ n: 3 }])).toEqual({ accepts: [2], passedOver: 2 });
});

test('a warning on a change, its file or the item needs a verdict of its own', () => {
  expect([[{ n: 2 }], [{ file: 'b.md' }], [{}]].map((warnings) => plan({}, warnings).waits)).toEqual([2, 3, 1]);
  expect(plan({ 2: { n: 2, accept: false } }, [{ n: 2 }]).waits).toBeUndefined();
});

test('accepting an outdated change names the text that was shown', () => {
  expect(acceptance({ n: 1, outdated: { current: null } })).toEqual({ n: 1, accept: true, current: null });
});

test('the halves of a move find each other', () => {
  const moves = ['a', 'b'].flatMap((text) => [
    { moved: true, before: text, after: null },
    { moved: true, before: null, after: text },
  ]);
  expect(moves.map((half) => otherHalf({ changes: moves }, half))).toEqual([1, 0, 3, 2].map((index) => [moves[index]]));
});

test('a move between files has two halves too', () => {
  const own = [
    { n: 1, file: 'a.md', before: 'Tea.', after: null },
    { n: 2, file: 'a-overflow.md', before: null, after: 'Tea.' },
    { n: 3, file: 'a-overflow.md', before: null, after: 'Coffee.' },
  ];
  expect(own.map((change) => otherHalf({ changes: own }, change).map(({ n }) => n))).toEqual([[2], [1], []]);
});

test('an acceptance lapses when its target changes', () => {
  const own = [{ n: 1, outdated: { current: 'Now.' } }];
  expect(standingMarks({ changes: own }, { 1: { n: 1, accept: true } })).toEqual({});
  expect(standingMarks({ changes: own }, { 1: acceptance(own[0]) })[1].accept).toBe(true);
});
