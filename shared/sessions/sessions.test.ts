import { expect, test } from 'vitest';
import { readPrompt } from './prompt';
import { extendTask } from './task';

test.each([
  ['Two things:\n- use pnpm\n  in every package\n- add a test', null],
  ['Remember this:\nNever push to main.', null],
  ['Das ist gut.\nAber bitte ohne Kommentare.', null],
  ['<my-button> does not render', null],
  ['<main_task>Port the parser.</main_task>', null],
  ['Fix it:\n```js\nlet a\n\nlet b\n```\nand add a test', ['Fix it:', 'and add a test']],
  [
    'I got this review:\n\nAlways check for null.\nIt may crash.\n\nSee above.\n\nis it right?',
    ['I got this review:', 'is it right?'],
  ],
  ['why?\n$ make\nbuilding\nError: no rule\nplease look', ['why?', 'please look']],
  ['Implement the following plan:\n\n# Plan\nAlways test.', []],
])('the person’s own words in %j', (message, own) => {
  for (const end of ['\n', '\r\n']) {
    const parts = readPrompt(message.replaceAll('\n', end)).filter(({ kind }) => kind === 'person');
    expect(parts.map(({ text }) => text.replaceAll(end, '\n'))).toEqual(own ?? [message]);
  }
});

test('a task keeps its first request through any number of short answers, in any language', () => {
  const task = ['Port the almanac parser to Rust, with no new crates.', 'Keep the old file format readable too.'];
  const answers = ['yes', 'OK, go ahead!', '继续', 'tak', 'dalej', 'evet', 'devam', 'kyllä', 'jatka', 'igen'];
  expect([...task, ...answers].reduce(extendTask, [])).toEqual([...task, 'devam', 'kyllä', 'jatka', 'igen']);
});
