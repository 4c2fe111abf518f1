import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { walkQueue } from './walk-queue';

/** Walks with these keys, and then quits. A function among them runs before the next key is pressed. */
async function walk(call, keys) {
  const printed = [];
  const next = async () => {
    const key = keys.shift() ?? 'q';
    return typeof key === 'string' ? key : (key(), next());
  };
  await walkQueue(call, {
    print: (...lines) => printed.push(...lines),
    key: next,
    line: next,
    edit: (text) => text.replace('plums', 'damsons'),
  });
  return printed.join('\n');
}

const propose = (call, why, ...added) =>
  call('review.propose', { why, changes: added.map((add) => ({ file: 'a.md', add })) });

test('each change gets one key: accept, edit, or reject with a reason', async () => {
  const { call, read } = scratchMemory({ 'a.md': '- one\n' });
  await propose(call, 'Fruit', 'Eat apples', 'Stew plums', 'Peel grapes');
  const printed = await walk(call, ['?', 'r', 'b', 'a', 'e', 'w', 'Too fussy']);
  expect(read('a.md')).toBe('- one\n- Eat apples\n- Stew damsons\n');
  expect((await call('review.verdicts', {}))[0].changes[2]).toMatchObject({ accepted: false, why: 'Too fussy' });
  expect(printed).toContain('Nothing is waiting.');
});

test('undo brings an item back, and quitting halfway writes nothing', async () => {
  const { call, read } = scratchMemory({ 'a.md': '- one\n' });
  await propose(call, 'First', 'Eat apples', 'Stew plums');
  await propose(call, 'Second', 'Walk daily');
  expect(await walk(call, ['A', 'z', 'a'])).toContain('2 still waiting.');
  expect(read('a.md')).toBe('- one\n');
});

test('accepting the rest stops at a warning, which shows what is hidden and no escape codes', async () => {
  const { call, read } = scratchMemory({ 'a.md': '- one\n' });
  await propose(call, 'Mixed \u001b[2J', 'Eat apples', 'Be kind\u{e0068}\u{e0069} \u001b[2J');
  const printed = await walk(call, ['A', 'r']);
  expect(read('a.md')).toBe('- one\n- Eat apples\n');
  expect(printed).toContain('‹hidden: hi›');
  expect(printed).not.toContain('\u001b[2J');
});

test('an edit that moves on after it was shown is shown again, not committed', async () => {
  const { call, git, write } = scratchMemory({ 'a.md': '- one\n' });
  write({ 'a.md': '- one\n- seen\n' });
  const printed = await walk(call, [() => write({ 'a.md': '- one\n- seen\n- unseen\n' }), 'a', 'a']);
  expect(git('show', 'HEAD:a.md')).toBe('- one');
  expect(printed).toMatch(/✗[^]*unseen/);
});
