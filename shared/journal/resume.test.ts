import { expect, test } from 'vitest';
import { composeResume, RESUME_LIMIT } from './resume';

const now = new Date('2026-06-01T12:00:00Z');
const note = (kind, text, rest = {}) => ({
  kind,
  text,
  source: 'a',
  at: '2026-05-30T12:00:00Z',
  branch: 'main',
  commit: 'abc1234',
  mechanical: false,
  ...rest,
});
const resume = (notes, circumstances = {}, material = {}) =>
  composeResume(
    { runbook: [], decisions: [], notes, ...material },
    { project: 'shop', now, branch: 'main', commit: 'abc1234ff', ...circumstances },
  );

test('is empty when there is nothing to say', () => {
  expect(resume([])).toBe('');
});

test('stays under the limit with every part present, however much there is', () => {
  const many = (word) =>
    Array.from({ length: 500 }, (_, index) => `${word} ${index} ${'long words '.repeat(index % 2 ? 3 : 90)}`);
  const notes = ['focus', 'decision', 'dead-end', 'open-loop', 'next-action'].flatMap((kind) =>
    many(kind).map((text) => note(kind, text)),
  );
  const text = resume(
    notes,
    { lead: 'handoff '.repeat(900), commit: 'fff' },
    { runbook: many('runbook').map((text) => ({ text })) },
  );
  expect(text.length).toBeLessThan(RESUME_LIMIT);
  expect(text).toMatch(
    /handoff[^]*focus 0[^]*runbook 0[^]*decision 0[^]*dead-end 0[^]*open-loop 0[^]*next-action 0[^]*More are not shown/,
  );
});

test('prefers the current branch, and an agent to a hook', () => {
  const notes = [
    note('focus', 'By a hook', { mechanical: true }),
    note('focus', 'Elsewhere', { branch: 'spike' }),
    note('next-action', 'Spike step', { branch: 'spike', source: 'b' }),
    note('focus', 'Here'),
    note('next-action', 'Main step'),
  ];
  expect(resume(notes)).toMatch(/Here[^]*Main step$/);
  expect(resume(notes)).not.toMatch(/Elsewhere|Spike|hook/);
  expect(resume(notes, { branch: 'spike' })).toMatch(/Elsewhere[^]*Spike step$/);
});

test('counts loops that were untouched for 30 days', () => {
  const text = resume([note('open-loop', 'Fresh'), note('open-loop', 'Stale', { at: '2026-05-02T12:00:00Z' })]);
  expect(text).toContain('- Fresh\n1 older loop');
  expect(text).not.toContain('Stale');
});

test('says when the code has moved on', () => {
  expect(resume([note('focus', 'Work')])).not.toContain('moved on');
  expect(resume([note('focus', 'Work')], { commit: 'def5678aa' })).toContain(
    'moved on since then (abc1234 to def5678)',
  );
});
