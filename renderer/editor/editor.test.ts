// @vitest-environment happy-dom
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Editor } from '@tiptap/core';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toLineFeeds } from '#shared/markdown/lines';
import { extensions } from './extensions';
import { keepLineEnds } from './line-ends';
import { readMarkdown } from './read-markdown';
import { writeMarkdown } from './write-markdown';

function open(text) {
  const rich = readMarkdown(text);
  if (!rich) throw new Error(`Opened as source: ${JSON.stringify(text.slice(0, 200))}`);
  const editor = new Editor({ extensions, content: rich.doc, enableContentCheck: true, injectCSS: false });
  const after = (words) => {
    let found;
    editor.state.doc.descendants((node, position) => {
      if (node.text?.includes(words)) found ??= position + node.text.indexOf(words) + words.length;
    });
    editor.commands.setTextSelection(found);
    return found;
  };
  const type = (typed) => {
    for (const character of typed) {
      const { from, to } = editor.state.selection;
      const handled = editor.view.someProp('handleTextInput', (handle) => handle(editor.view, from, to, character));
      if (!handled) editor.view.dispatch(editor.state.tr.insertText(character));
    }
  };
  const press = (key, modifiers) =>
    editor.view.someProp('handleKeyDown', (handle) =>
      handle(editor.view, new KeyboardEvent('keydown', { key, ...modifiers })),
    );
  const paste = (pasted) =>
    editor.view.someProp('handlePaste', (handle) => handle(editor.view, { clipboardData: { getData: () => pasted } }));
  return { editor, after, type, press, paste, save: () => writeMarkdown(editor.getJSON(), rich.frame) };
}

/** What is saved untouched, after typing in each of up to `places` blocks (less the typed text), and after undo. */
function savedForms(text, places) {
  const { editor, save } = open(text);
  const forms = new Set([save()]);
  const positions = [];
  editor.state.doc.descendants((node, position) => {
    const word = node.isText && /[a-z]{2}/i.exec(node.text);
    if (word) positions.push(position + word.index + 1);
  });
  const stride = Math.ceil(positions.length / places);
  for (const position of positions.filter((_, index) => index % stride === 0)) {
    editor.view.dispatch(editor.state.tr.insertText('⟦a_b⟧', position));
    const parts = save().split('⟦a_b⟧');
    forms.add(parts.length === 2 ? parts.join('') : 'the typed text is missing');
    editor.commands.undo();
    forms.add(save());
  }
  editor.destroy();
  return [...forms];
}

function tryFolder(folder, places) {
  const files = fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => /\.mdc?$/i.test(file) && fs.lstatSync(path.join(folder, file)).isFile());
  const altered = files.filter((file) => {
    const text = fs.readFileSync(path.join(folder, file), 'utf8');
    return savedForms(text, places).some((form) => form !== text);
  });
  return { tried: files.length > 0, altered };
}

describe('opening, typing and saving', () => {
  test('every sample', () => {
    expect(tryFolder('e2e/fixtures/samples', 20)).toEqual({ tried: true, altered: [] });
  });

  const corpus = path.resolve('../shared/corpus');
  test.for(['dotagents', 'electronic-journey', 'govuk-aws-decisions'])('every file of %s', (name, { skip }) => {
    skip(!fs.existsSync(corpus), 'The corpus is not at ../shared/corpus.');
    const clone = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-editor-'));
    onTestFinished(() => fs.rmSync(clone, { recursive: true }));
    execFileSync('git', ['clone', '--quiet', path.join(corpus, `${name}.bundle`), clone]);
    expect(tryFolder(clone, 2)).toEqual({ tried: true, altered: [] });
  });

  test.for([
    '',
    '\n\n',
    '---\nname: xy\n---\n\nBody <!-- id: 7 --> and <env> a -> b & c &amp; d',
    '@docs/my_file.md [[My Note]] \\# text\n\n> [!NOTE]\n> quoted',
    'note[^1]\n\n[^1]: word\n\n[ref]: https://example.com',
    '````md\n```\ninner\n```\n````\n',
    '\uFEFF# Title ##\r\n\r\n* one\r\n  wrapped  \r\n* two\n\r\n+ three',
    'Setext\n======\n\n1. one\n1. two\n\n    - deep\n\n\t- tabbed\n',
    '- [ ] task\n- plain\n-\n-\n  late\n- - nested\n- ```\n  code\n  ```\n',
    '- item\n\n  ```sh\n  run\n\n   more\n  ```\n\n  after\n',
    '**_both_** _**both**_ ***both*** *an **inner** one* `` co`de `` **`code`** [link *it*](<a b> "t") ![alt](x)',
    '| ab | cd |\n|:--|--:|\n| ef \\| gh | ij |\n\n    indented code\n\n***\n#\n',
    'First\n§\nSecond\n',
    '简体中文 **加粗** text\rold line ends\r',
  ])('%j', (text) => expect(savedForms(text, 50)).toEqual([text]));

  test('any mix of Markdown fragments is held exactly, or left to the source view', () => {
    const fragments = ['- ', '* ', '1. ', '# ', '> ', '```', '\n', '\n\n', '\r\n', '  ', '\t', 'word', '*', '**', '_'];
    const texts = fc.array(fc.constantFrom(...fragments, '`', '[ab](cd)', '<b>', '===', '|', '\\'), { size: 'medium' });
    const samples = fc.sample(texts, { seed: 7, numRuns: 200 }).map((parts) => parts.join(''));
    const rich = samples.filter((text) => readMarkdown(text));
    for (const text of rich) expect(savedForms(text, 2)).toEqual([text]);
    expect(rich.length).toBeGreaterThan(180);
  });

  test('a huge line or endless nesting is left to the source view', () => {
    expect(readMarkdown('*a '.repeat(44_000))).toBeNull();
    expect(readMarkdown('line\n'.repeat(50_000))).toBeNull();
  });
});

describe('changing the structure', () => {
  test.for([
    ['* one\r\n* two\r\n', '* one\r\n* @a/b_c [[W]] __init__\r\n* two\r\n'],
    ['1) one\n\n2) two', '1) one\n\n2) @a/b_c [[W]] __init__\n\n2) two'],
    ['- top\n    + one\n', '- top\n    + one\n    + @a/b_c [[W]] __init__\n'],
    ['# one\ntext\n', '# one\n\n@a/b_c [[W]] __init__\n\ntext\n'],
  ])('a new block after %j takes after its neighbours, unescaped', ([text, expected]) => {
    const { after, press, type, save } = open(text);
    after('one');
    press('Enter');
    expect(save()).toBe(text);
    type('@a/b_c [[W]] __init__');
    expect(save()).toBe(expected);
  });

  test.for([
    ['one', '# List\n* two\n  wrapped\n* three\n\nEnd'],
    ['two', '# List\n* one  \n* three\n\nEnd'],
    ['three', '# List\n* one  \n* two\n  wrapped\n\nEnd'],
  ])('deleting the bullet %s removes only its lines', ([word, expected]) => {
    const { editor, after, save } = open('# List\n* one  \n* two\n  wrapped\n* three\n\nEnd');
    const inside = editor.state.doc.resolve(after(word));
    editor.view.dispatch(editor.state.tr.delete(inside.before(2), inside.after(2)));
    expect(save()).toBe(expected);
  });

  test('nesting an item moves its wrapped lines with it, and lifting it moves them back', () => {
    const text = '- one\n- two\n  wrapped\n- three\n';
    const { after, press, save } = open(text);
    after('two');
    press('Tab');
    expect(save()).toBe('- one\n  - two\n    wrapped\n- three\n');
    press('Tab', { shiftKey: true });
    expect(save()).toBe(text);
  });

  test('a heading that becomes a paragraph does not swallow the next one', () => {
    const { editor, after, save } = open('## Title\nBody\n');
    after('Title');
    editor.commands.setParagraph();
    expect(save()).toBe('Title\n\nBody\n');
  });

  test('bold leaves spaces outside its stars', () => {
    const { editor, save } = open('one two three');
    editor.chain().setTextSelection({ from: 4, to: 9 }).toggleMark('bold').run();
    expect(save()).toBe('one **two** three');
  });

  test('a typed quote stays a quote', () => {
    const { type, save } = open('');
    type('> said');
    expect(save()).toBe('> said');
  });

  test.for([
    [' <b>*x*</b> ', '* one <b>*x*</b> \r\n* two\r\n'],
    ['**x**', '* one**x**\r\n* two\r\n'],
    ['- a\n- b', '* onea\r\n* b\r\n* two\r\n'],
  ])('pasting %j inserts it as Markdown', ([pasted, expected]) => {
    const { after, paste, save } = open('* one\r\n* two\r\n');
    after('one');
    paste(pasted);
    expect(save()).toBe(expected);
  });

  test('copying gives Markdown, with bullets only for several items', () => {
    const { editor, after } = open('* a **one** b\n* two\n');
    const copy = (to) =>
      editor.view.someProp('clipboardTextSerializer', (write) => write(editor.state.doc.slice(3, to, true)));
    expect(copy(after('one'))).toBe('a **one**');
    expect(copy(after('two'))).toBe('* a **one** b\n* two');
  });
});

test('the source view keeps the line end of every line that was not edited', () => {
  const original = 'a\r\nb\nc\r\n';
  expect(keepLineEnds(original, toLineFeeds(original))).toBe(original);
  expect(keepLineEnds(original, 'a\nb\nnew\nc\n')).toBe('a\r\nb\nnew\r\nc\r\n');
  expect(keepLineEnds(original, 'b\nc\n')).toBe('b\nc\r\n');
});
