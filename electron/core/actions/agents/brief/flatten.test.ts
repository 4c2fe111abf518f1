import { expect, test } from 'vitest';
import { flatten, linesOf, resolveInMemory } from '#core/model/roles/flatten';
import { traceEdit } from './trace-edit';

const briefOf = (files, roots = ['AGENTS.md']) =>
  flatten('Opening.\n', roots, {
    read: (file) => files[file] ?? null,
    resolve: resolveInMemory(['~/.agents']),
    label: (file) => `[${file}]`,
  });

const files = {
  'AGENTS.md': '# Rules\n\n- One\n@personal/voice.md\n- Two, see @docs/more.md.\n',
  'personal/voice.md': '\uFEFF---\r\ntitle: x\r\n---\r\n- Short words\r\n@../AGENTS.md\r\n',
  'docs/more.md': '- More',
};

test('imports are put in place once, without front matter', () => {
  const brief = briefOf(files, ['AGENTS.md', 'personal/voice.md']);
  expect(brief.text).toBe(
    'Opening.\n\n[AGENTS.md]\n\n# Rules\n\n- One\n\n[personal/voice.md]\n\n- Short words\n\n[AGENTS.md]\n\n- Two, see docs/more.md.\n\n[docs/more.md]\n\n- More\n',
  );
  expect(brief.spans.reduce((sum, span) => sum + span.length, 0)).toBe(linesOf(brief.text).length);
});

test('an import may have an escaped space in its path', () => {
  const { text } = briefOf({ 'AGENTS.md': '@My\\ Notes/house\\ rules.md\n', 'My Notes/house rules.md': '- Knock.\n' });
  expect(text).toBe('Opening.\n\n[My Notes/house rules.md]\n\n- Knock.\n');
});

test('code, addresses and paths outside the memory are not imports', () => {
  const text = '```\n@a.md\n```\n`@a.md` me@a.md\n@../a.md\n@/elsewhere/a.md\n@~/a.md\n';
  expect(briefOf({ 'AGENTS.md': text, 'a.md': 'A', '../a.md': 'A' }).text).toBe(`Opening.\n\n[AGENTS.md]\n\n${text}`);
  expect(briefOf({ 'AGENTS.md': '@~/.agents/a.md', 'a.md': 'A' }).text).toContain('\nA\n');
});

test.each([
  ['- Short words', '- Plain words', 'personal/voice.md', '---\ntitle: x\n---\n- Plain words\n@../AGENTS.md\n'],
  ['- One\n', '', 'AGENTS.md', '# Rules\n\n@personal/voice.md\n- Two, see @docs/more.md.\n'],
  ['- More\n', '- More\n- Last\n', 'docs/more.md', '- More\n- Last\n'],
  ['[docs/more.md]\n\n', '[docs/more.md]\n\n- First\n', 'docs/more.md', '- First\n- More\n'],
  ['Opening.\n', 'Top\nOpening.\n', 'AGENTS.md', `${files['AGENTS.md']}\nTop\n`],
])('changing %j to %j edits %s', (before, after, file, text) => {
  const brief = briefOf(files);
  expect([...traceEdit(brief, brief.text.replace(before, after), 'AGENTS.md')]).toEqual([[file, text]]);
});

test('other line endings are no edit', () => {
  const brief = briefOf(files);
  expect(traceEdit(brief, brief.text.replaceAll('\n', '\r\n'), 'AGENTS.md').size).toBe(0);
});
