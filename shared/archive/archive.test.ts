import { expect, test } from 'vitest';
import { applyChanges } from '../diff/apply';
import { parseFile } from '../markdown/parse';
import { addToArchive, archivePath, tidyRemoval } from './archive';

const HEAD = '| Day | What |\n|---|---|\n';
const text = `# Bakery

Ovens run hot.

## Log

${HEAD}| 1 May | Rye |
| 2 May | Spelt |

## Work

### Done

**Shop:**
- Painted the door.

The till is shared. Repairs:
- Mended the drawer.

### Open

- Order flour.
`;

function move(words, archive = null, source = text, file = 'notes.md') {
  const document = parseFile(file, source);
  const spans = document.entries.filter((entry) => words.some((word) => entry.text.includes(word)));
  return {
    left: applyChanges(file, source, tidyRemoval(file, document, spans)).text,
    archive: addToArchive(archive, file, document, spans),
  };
}

test.each([
  ['MEMORY.md', 'MEMORY-archive.md'],
  ['config/USER.md', 'config/USER-archive.md'],
  ['personal/voice.md', 'archive/personal/voice-archive.md'],
  ['memory-bank/progress.md', 'archive/memory-bank/progress-archive.md'],
  ['.cursor/rules/style.mdc', 'archive/cursor/rules/style-archive.md'],
])('the archive of %s is %s', (file, path) => expect(archivePath(file)).toBe(path));

test('rows stay one table, whose head and heading leave with the last of them', () => {
  const first = move(['Rye']);
  expect(first.left).toBe(text.replace('| 1 May | Rye |\n', ''));
  expect(move(['Spelt'], first.archive, first.left)).toEqual({
    left: text.replace(/## Log[^#]+/, ''),
    archive: `# Bakery\n\n## Log\n\n${HEAD}| 1 May | Rye |\n| 2 May | Spelt |\n`,
  });
});

test('lead-ins come along, and only one that says nothing of its own leaves the file', () => {
  expect(move(['Painted', 'Mended'])).toEqual({
    left: text.replace('**Shop:**\n- Painted the door.\n\n', '').replace('- Mended the drawer.\n', ''),
    archive: `# Bakery\n\n## Work\n\n${text.slice(text.indexOf('### Done'), text.indexOf('\n### Open'))}`,
  });
});

test('a section goes with its last subsection, and the title never does', () => {
  expect(move(['']).left).toBe('# Bakery\n');
  expect(move(['']).archive).toBe(text);
});

test('an entry never falls under the heading of one that was archived before it', () => {
  const { archive } = move(['Ovens'], move(['flour']).archive);
  expect(parseFile('a.md', archive).entries.map(({ headings }) => headings)).toEqual([
    ['Bakery', 'Work', 'Open'],
    ['Bakery'],
  ]);
});

test("line ends and Hermes' entries keep their form", () => {
  const crlf = (lines) => lines.replaceAll('\n', '\r\n');
  expect(move(['Rye', 'Painted'], null, crlf(text)).archive).toBe(crlf(move(['Rye', 'Painted']).archive));
  const hermes = ['Swims.\n\nDaily.\n§\nReads.\n§\nCooks.', 'memories/USER.md'];
  const { archive } = move(['Cooks'], move(['Swims'], null, ...hermes).archive, ...hermes);
  expect(archive).toBe('Swims.\n\nDaily.\n§\nCooks.\n§\n');
});
