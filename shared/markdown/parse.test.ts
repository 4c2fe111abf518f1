import fs from 'node:fs';
import { expect, test } from 'vitest';
import { holdsContent } from './content';
import { fieldsOf, topicType } from './dialect';
import { splitFrontMatter } from './front-matter';
import { parseFile } from './parse';

const root = 'e2e/fixtures/samples';
const { files } = JSON.parse(fs.readFileSync(`${root}/expected.json`, 'utf8'));
const sample = (file) => parseFile(file, fs.readFileSync(`${root}/${file}`, 'utf8'));
const texts = (text, file = 'a.md') => parseFile(file, text).entries.map((entry) => entry.text);

test.each(Object.entries(files).filter(([file]) => !file.startsWith('crystals')))('reads %s', (file, expected) => {
  const { dialect, entries, blocks } = sample(file);
  expect(dialect).toBe(expected.dialect.replace(/^adr-.*/, 'adr').replace('memory-bank-decisions', 'decision-log'));
  expect(entries).toHaveLength(expected.entries);
  if (expected.blocks) expect(blocks.filter(holdsContent)).toHaveLength(expected.blocks);
  if (expected.type) expect(topicType(fieldsOf(sample(file)))).toBe(expected.type);
  expect(entries.flatMap((entry, index) => (entry.writtenBy ? [index + 1] : []))).toEqual(expected.agentAdded ?? []);
});

test('reads headers that are folded, or are not YAML', () => {
  const [skill, rule] = ['skill/skills/fold-a-map/SKILL.md', 'cursor/.cursor/rules/recipe-files.mdc'];
  expect(fieldsOf(sample(skill)).get('description')).toBe(files[skill].description);
  for (const glob of files[rule].globs) expect(fieldsOf(sample(rule)).get('globs')).toContain(glob);
});

const clean = '---\nname: x\n---\n\n# Title\n\n- one\n- two\n  - child\n\nA paragraph.\n';
test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR', clean.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${clean}`],
  ['no final newline', clean.trimEnd()],
  ['stars', clean.replace(/^- /gm, '* ')],
  ['a tab after the bullet', clean.replace('- one', '+\tone')],
  ['a setext heading', clean.replace('# Title', 'Title\n=====')],
  ['front matter that is never closed', clean.replace('x\n---', 'x')],
  ['front matter that is not YAML', clean.replace('x', '[x: "')],
  ['tags round the list', clean.replace('- one', '<rules>\n- one').replace('child', 'child\n</rules>')],
])('%s gives the same entries', (_, text) => expect(texts(text)).toEqual(['one', 'two\n  - child', 'A paragraph.']));

test("another tool's generated block holds no entries", () => {
  expect(texts('- mine\n\n<!-- tool:start -->\n- theirs\n<!-- tool:end -->\n')).toEqual(['mine']);
});

test.each([
  ['closed', '---\nfiles: a\n---\nRole'],
  ['after a byte-order mark, with CRLF', '\uFEFF---\r\nfiles: a\r\n---\r\nRole'],
  ['closed with dots', '--- \nfiles: a\n...\nRole'],
  ['never closed', '---\nfiles: a\nRole'],
])('front matter that is %s is split from the body', (_, text) => {
  expect(splitFrontMatter(text)).toEqual({ header: 'files: a', body: 'Role' });
});
