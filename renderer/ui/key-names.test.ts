import { expect, test } from 'vitest';
import { describeKeys, matchesKeys } from './key-names';

const press = (key, held = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...held,
});

test('mod is Cmd on macOS and Ctrl elsewhere', () => {
  const [cmd, ctrl] = [press('k', { metaKey: true }), press('k', { ctrlKey: true })];
  expect([cmd, ctrl].map((each) => matchesKeys('mod+k', each, 'mac'))).toEqual([true, false]);
  expect([cmd, ctrl].map((each) => matchesKeys('mod+k', each, 'other'))).toEqual([false, true]);
  expect([cmd, ctrl].map((each) => matchesKeys('k', each, 'mac'))).toEqual([false, false]);
  expect([describeKeys('mod+k', 'mac'), describeKeys('mod+k', 'other')]).toEqual(['⌘K', 'Ctrl K']);
});

test('Shift counts for letters and not for symbols, and Caps Lock never', () => {
  expect(matchesKeys('r', press('R', { shiftKey: true }))).toBe(false);
  expect(matchesKeys('shift+r', press('R', { shiftKey: true }))).toBe(true);
  expect(matchesKeys('shift+r', press('R'))).toBe(false);
  expect(matchesKeys('?', press('?', { shiftKey: true }))).toBe(true);
  expect(matchesKeys('+', press('+', { shiftKey: true }))).toBe(true);
});

test('a Cyrillic layout reaches the same keys', () => {
  expect(matchesKeys('a', press('ф', { code: 'KeyA' }))).toBe(true);
  expect(matchesKeys('q', press('a', { code: 'KeyQ' }))).toBe(false);
});
