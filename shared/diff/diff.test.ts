import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseFile } from '../markdown/parse';
import { applyChanges } from './apply';
import { diffText } from './diff';
import { addition, removal, replacement, restoration } from './entry-changes';
import { mergeText } from './merge';
import { reopening } from './place';

const seeded = { seed: 7, numRuns: 400 };
const apply = (text, changes, file = 'a.md') => applyChanges(file, text, changes).text;
const add = (text, entry, under?, file = 'a.md') =>
  apply(text, [addition(file, parseFile(file, text ?? ''), entry, under)], file);
const texts = (text, file = 'a.md') => parseFile(file, text).entries.map((entry) => entry.text);

const piece = fc.constantFrom(
  '# Title',
  '## One',
  '## Two',
  '- alpha beta',
  '- alpha beta gamma',
  '* delta',
  '- nested\n  - child',
  '1. first',
  'A paragraph.',
  'Two\nlines.',
  '> quote',
  '---',
  '<!-- note -->',
  '```\ncode\n```',
  '| a |\n|---|\n| b |\n| c |',
  '- 先给结论',
  '-',
);
const document = fc
  .tuple(
    fc.array(fc.tuple(piece, fc.constantFrom('\n', '\n\n', '\n\n\n')), { maxLength: 9 }),
    fc.boolean(),
    fc.boolean(),
  )
  .map(([pieces, crlf, trimmed]) => {
    const text = pieces.flat().join('');
    return (trimmed ? text.trimEnd() : text).replaceAll('\n', crlf ? '\r\n' : '\n');
  });

describe('adding', () => {
  test.each([
    ['- a\n- b\n', undefined, '- a\n- b\n- new\n'],
    ['* a\r\n* b', undefined, '* a\r\n* b\r\n* new'],
    ['\uFEFF+\ta\n\n+\tb\n', undefined, '\uFEFF+\ta\n\n+\tb\n\n+\tnew\n'],
    ['1. a\n2. b\n', undefined, '1. a\n2. b\n3. new\n'],
    ['# T\n\n## A\n\n- a\n\n## B\n\n- b\n', 'a', '# T\n\n## A\n\n- a\n- new\n\n## B\n\n- b\n'],
    ['## A\n\n## B\n\n* b\n', '## A', '## A\n\n* new\n\n## B\n\n* b\n'],
    ['## A\n\n- a\n', 'B', '## A\n\n- a\n\n## B\n\n- new\n'],
    ['One.\n\nTwo.\n', undefined, 'One.\n\nTwo.\n\nnew\n'],
    ['a\n§\nb', 'ignored', 'a\n§\nb\n§\nnew'],
    ['---\nname: x\n---\n', undefined, '---\nname: x\n---\n\n- new\n'],
    [null, undefined, '- new\n'],
  ])('to %j under %s', (text, under, expected) => expect(add(text, 'new', under)).toBe(expected));

  test('text with headings and blank lines stays one entry', () => {
    expect(texts(add('- a\n', 'new\n\n# not a heading\n- child'))).toHaveLength(2);
  });

  test('an open fence is refused', () => expect(() => add('- a\n', 'x\n```\ny')).toThrow(/fence/));

  test('two proposals made against the same text land in the order of approval', () => {
    const base = '## A\n\n- a\n\n## B\n';
    const [one, two] = ['one', 'two'].map((text) => addition('a.md', parseFile('a.md', base), text, 'A'));
    expect(apply(apply(base, [one]), [two])).toBe('## A\n\n- a\n- one\n- two\n\n## B\n');
  });
});

describe('removing', () => {
  test.each([
    ['# T\n\n- a\n- b\n\nEnd.\n', 0, '# T\n\n- b\n\nEnd.\n'],
    ['# T\n\n- a\n- b\n\nEnd.\n', 1, '# T\n\n- a\n\nEnd.\n'],
    ['# T\n- a\n\n## U\n', 0, '# T\n\n## U\n'],
    ['- a\n- b', 1, '- a'],
    ['One\n- a\n\nTwo\n', 1, 'One\n\nTwo\n'],
    ['a\n§\nb\n§\nc', 0, 'b\n§\nc'],
    ['a\n§\nb\n§\nc', 1, 'a\n§\nc'],
  ])('from %j entry %i', (text, index, expected) => {
    const parsed = parseFile('a.md', text);
    expect(apply(text, removal('a.md', parsed, parsed.entries[index]))).toBe(expected);
  });

  const root = 'e2e/fixtures/samples';
  const samples = fs
    .readdirSync(root, { recursive: true })
    .filter((name) => /\.mdc?$/.test(name) && !name.includes('crystals'));
  test.each(samples)('prune then restore, in any order, gives back %s', (name) => {
    const file = name.replaceAll('\\', '/');
    const text = fs.readFileSync(`${root}/${file}`, 'utf8');
    const parsed = parseFile(file, text);
    fc.assert(
      fc.property(fc.shuffledSubarray([...parsed.entries], { minLength: 1 }), (entries) => {
        const pruned = apply(
          text,
          entries.flatMap((entry) => removal(file, parsed, entry)),
          file,
        );
        expect(pruned).not.toBe(text);
        expect(
          entries.reduce(
            (current, entry) => apply(current, restoration(file, parsed, entry).map(reopening), file),
            pruned,
          ),
        ).toBe(text);
      }),
      { ...seeded, numRuns: 40 },
    );
  });

  const pruneAndRestore = (text, index, meanwhile = (pruned) => pruned) => {
    const parsed = parseFile('a.md', text);
    const entry = parsed.entries[index];
    return apply(meanwhile(apply(text, removal('a.md', parsed, entry))), restoration('a.md', parsed, entry));
  };

  test('prune then restore keeps every line end of a file that mixes them', () => {
    const end = fc.constantFrom('\n', '\r\n');
    fc.assert(
      fc.property(fc.array(fc.tuple(end, fc.option(end)), { minLength: 1, maxLength: 5 }), fc.nat(), (rows, pick) => {
        const text = rows.map(([last, inner], row) => `- entry ${row}${inner ? `${inner}  more` : ''}${last}`).join('');
        expect(pruneAndRestore(text, pick % rows.length)).toBe(text);
      }),
      seeded,
    );
  });

  test('a restored entry follows a file whose line ends were converted meanwhile', () => {
    const unix = '- a\n- b\n  more\n- c\n';
    const windows = unix.replaceAll('\n', '\r\n');
    expect(pruneAndRestore(unix, 1, (text) => text.replaceAll('\n', '\r\n'))).toBe(windows);
    expect(pruneAndRestore(windows, 1, (text) => text.replaceAll('\r', ''))).toBe(unix);
  });
});

describe('diffing', () => {
  test('all the changes together give the new text exactly', () => {
    fc.assert(
      fc.property(
        document,
        document,
        (before, after) => void expect(apply(before, diffText('a.md', before, after))).toBe(after),
      ),
      seeded,
    );
  });

  test('any subset of the changes alters those entries and no other byte', () => {
    const fates = fc.array(fc.tuple(fc.constantFrom('keep', 'edit', 'remove', 'add'), fc.boolean()), {
      minLength: 1,
      maxLength: 12,
    });
    fc.assert(
      fc.property(fates, fc.constantFrom('\n', '\r\n'), fc.constantFrom('- ', '*   '), (rows, end, marker) => {
        const write = (takes) =>
          [
            '# List',
            '',
            `${marker}first`,
            ...rows.flatMap(([fate, chosen], n) => {
              const done = takes(chosen);
              const own =
                fate === 'edit' && done
                  ? [`entry ${n} edited`]
                  : (fate === 'remove' && done) || (fate === 'add' && !done)
                    ? []
                    : [`entry ${n}`];
              return [...own, `anchor ${n}`].map((text) => marker + text);
            }),
            '',
          ].join(end);
        const before = write(() => false);
        const chosen = diffText(
          'a.md',
          before,
          write(() => true),
        ).filter((change) => rows[/\d+/.exec(change.before ?? change.after)[0]][1]);
        expect(apply(before, chosen)).toBe(write((taken) => taken));
      }),
      seeded,
    );
  });

  test('a change whose target was edited is reported with the current text, and not applied', () => {
    const parsed = parseFile('a.md', '- x\n- Use tabs in Go.\n');
    const result = applyChanges(
      'a.md',
      '- x\n- Use tabs in Go and C.\n',
      replacement('a.md', parsed, parsed.entries[1], 'Use spaces.'),
    );
    expect(result).toEqual({
      text: '- x\n- Use tabs in Go and C.\n',
      outcomes: [{ state: 'outdated', current: 'Use tabs in Go and C.' }],
    });
  });

  test('stored bytes that say more than the shown text are ignored', () => {
    const change = {
      file: 'a.md',
      kind: 'item',
      before: null,
      after: 'shown',
      source: '- shown and hidden',
      joins: [['', '', 'hidden\n']],
    };
    expect(apply('- a\n', [change])).toBe('- a\n- shown\n');
  });
});

describe('merging', () => {
  const list = (...entries) => entries.map((entry) => `- ${entry}\n`).join('');
  const base = list('use tabs here', 'write short notes', 'test first');
  const merge = (mine, theirs, settle?) => mergeText('a.md', base, mine, theirs, settle);

  test('keeps additions from both sides, and identical ones once', () => {
    expect(merge(base + list('m', 'same'), base + list('same', 't')).text).toBe(base + list('m', 'same', 't'));
  });

  test('merges an edit beside a prune', () => {
    expect(
      merge(list('use tabs there', 'write short notes', 'test first'), list('use tabs here', 'test first')),
    ).toEqual({ text: list('use tabs there', 'test first'), collisions: [] });
  });

  test('a move does not bring back what the other side pruned', () => {
    expect(
      merge(list('write short notes', 'test first'), list('write short notes', 'test first', 'use tabs here')).text,
    ).toBe(list('write short notes', 'test first'));
  });

  test.each([
    [undefined, ['test first always']],
    ['theirs', ['test first, mostly']],
    ['both', ['test first always', 'test first, mostly']],
    [{ text: 'my own words' }, ['my own words']],
  ])('one entry edited both ways, settled with %j', (choice, expected) => {
    const { text, collisions } = merge(
      base.replace('first', 'first always'),
      base.replace('first', 'first, mostly'),
      () => choice,
    );
    expect(texts(text).slice(2)).toEqual(expected);
    expect(collisions).toHaveLength(choice ? 0 : 1);
  });

  test('keeps mixed line ends round an edited entry', () => {
    const mixed = '- a\r\n- one two\n- c\n';
    expect(mergeText('a.md', mixed, `${mixed}- d\n`, mixed.replace('two', 'too')).text).toBe(
      '- a\r\n- one too\n- c\n- d\n',
    );
  });

  test('an edit collides with a prune', () => {
    expect(merge(base.replace('first', 'first always'), base.replace('- test first\n', '')).collisions).toMatchObject([
      { base: 'test first', mine: 'test first always', theirs: null },
    ]);
  });
});
