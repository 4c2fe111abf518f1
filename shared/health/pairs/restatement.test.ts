import { expect, test } from 'vitest';
import { claimOf } from './claim';
import { restatementIn } from './restatement';

const TOPIC =
  'Open since spring, found by support: coupon totals in the new code file round twice on partial refunds, losing a cent';

const judge = (text) =>
  restatementIn(
    { file: 'cart.md', text: TOPIC, headings: [] },
    claimOf(TOPIC),
    { file: 'MEMORY.md', text, headings: [] },
    claimOf(text),
  );

// Plain prose is judged by the terms that its claim holds, and prose with code in it is read afresh.
test.each([
  ['Coupon totals round twice on refunds', 'duplicate'],
  ['Coupon totals round twice on refunds in the current main default project', 'duplicate'],
  ['Coupon totals round in the new code file', undefined],
])('slight words count for nothing in %j, with or without a code span', (note, kind) => {
  expect(judge(note)?.kind).toBe(kind);
  expect(judge(note.replace('totals', '`totals`'))).toEqual(judge(note));
});
