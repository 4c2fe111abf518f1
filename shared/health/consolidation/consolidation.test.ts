import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFile } from '../../markdown/parse';
import { covers } from './covers';
import { planFile } from './plan';
import { verifierOf } from './verify';

function plan(file, text, { limit = 1e6, marks = () => ({}), overflowText = null, home = null } = {}) {
  const parsed = parseFile(file, text);
  const entries = parsed.entries.map((entry) => ({
    ...entry,
    pinned: false,
    flags: [],
    keptAt: null,
    ...marks(entry.text),
  }));
  return planFile({
    file,
    parsed,
    entries,
    limits: [{ limit, unit: 'characters', setBy: 'person' }],
    overflowText,
    home,
  });
}

const verify = (file, before, files) => verifierOf((path) => files[path] ?? null)({ file, before, alongside: [] });

test.each([
  ['Never force-push to `main`.', 'never force push to main', true],
  ['Wrap errors with context, so that logs make sense.', 'Wrap errors with context.', true],
  ['Use tabs sparingly.', 'Use tabs.', false],
  ['Deploy on Fridays, unless the build is red.', 'Deploy on Fridays.', false],
  ['Prefers concise replies.', 'Keep answers short.', false],
  ['See `Notes.md`.', 'See `notes.md`.', false],
  ['The limit is 1.5.', 'The limit is 15.', false],
])('%j covers %j: %s', (kept, dropped, expected) => {
  expect(covers(kept, dropped)).toBe(expected);
});

test('folds repeated log lines, and folds again later', () => {
  const first = plan('log.md', '- 2026-03-01: backup ran\n- 2026-03-02: disk full\n- 2026-03-03: backup ran\n').text;
  expect(first).toBe('- 2026-03-02: disk full\n- 2026-03-03: backup ran (2 times since 2026-03-01)\n');
  const longer = `${first}- 2026-03-09: backup ran\n`;
  const second = plan('log.md', longer).text;
  expect(second).toBe('- 2026-03-02: disk full\n- 2026-03-09: backup ran (3 times since 2026-03-01)\n');
  expect(verify('log.md', longer, { 'log.md': second }).lostEntries).toEqual([]);
});

test('keeps an expired entry that is pinned, vaguely dated or the only holder of a pointer', () => {
  const marks = (text) => ({ flags: [{ kind: 'expired', message: 'Passed.' }], pinned: text === 'Pinned.' });
  expect(plan('a.md', '- Old.\n- Pinned.\n- See OPS-12.\n- Away this week.\n', { marks }).text).toBe(
    '- Pinned.\n- See OPS-12.\n- Away this week.\n',
  );
});

test('the verifier reports what a rewrite loses, and does not count a file that nothing links to', () => {
  const before = '- Be brief.\n- The runbook is at https://example.org/run.\n';
  const moved = '- The runbook is at https://example.org/run.\n';
  expect(verify('a.md', before, { 'a.md': '- Be brief.\n', 'b.md': moved })).toMatchObject({
    lostEntries: ['The runbook is at https://example.org/run.'],
    lostPointers: ['https://example.org/run'],
  });
  expect(verify('a.md', before, { 'a.md': '- Be brief.\n- [More](b.md)\n', 'b.md': moved })).toEqual({
    entries: 2,
    pointers: 1,
    lostEntries: [],
    lostPointers: [],
  });
});

test('any full file comes down to the target with everything in reach, and a second run does nothing', () => {
  const line = fc.constantFrom(
    'Prefers tea',
    'See `src/a.ts`',
    '**Editor:** Helix',
    '喜欢简洁的回复',
    'Two\nlines here',
    'List:\n- a\n- b',
    'One\n\nTwo',
    '1. First',
    '> Said',
    'A | B',
  );
  const layout = fc.constantFrom(
    ['memories/USER.md', (entries) => entries.join('\n§\n')],
    [
      'personal/a b.md',
      (entries) =>
        `# A\r\n\r\n${entries
          .map((text, at) => `${at === 9 ? '\n## B\n\n' : ''}* ${text.replaceAll('\n', '\n  ')}\n`)
          .join('')
          .replaceAll('\n', '\r\n')}`,
    ],
  );
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 25, maxLength: 50 }),
      layout,
      fc.constantFrom(null, '~/.agents'),
      (lines, [file, join], home) => {
        const before = join(lines.map((text, at) => `${text} ${at}`));
        const limit = Math.round(before.length / 0.91);
        const { text, overflow } = plan(file, before, { limit, home });
        expect(text.length / limit).toBeGreaterThanOrEqual(0.45);
        expect(text.length / limit).toBeLessThanOrEqual(0.55);
        expect(verify(file, before, { [file]: text, [overflow.file]: overflow.text })).toMatchObject({
          lostEntries: [],
          lostPointers: [],
        });
        expect(plan(file, text, { limit, home, overflowText: overflow.text }).steps).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
