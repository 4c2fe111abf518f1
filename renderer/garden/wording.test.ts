import { expect, test } from 'vitest';
import { readableRow } from './wording';

test.each([
  ['| Tea | | at **four** |', 'Tea · at **four**'],
  ['| a \\| b | cut sho…', 'a \\| b · cut sho…'],
  ['Run `ls | sort | less`.', 'Run `ls | sort | less`.'],
  ['| a | b |\n|---|---|', '| a | b |\n|---|---|'],
])('the entry %j is shown as %j', (text, shown) => {
  expect(readableRow(text)).toBe(shown);
});
