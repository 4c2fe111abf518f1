import { expect, test } from 'vitest';
import { cutAfter, fitIn } from './shorten';

test('a text that fits stays as it is', () => {
  expect([cutAfter('oak🌳', 5), fitIn('oak🌳', 4)]).toEqual(['oak🌳', 'oak🌳']);
});

test('a cut never splits a character', () => {
  expect([cutAfter('oak🌳s', 4), cutAfter('oak🌳s', 5), fitIn('oak🌳ash', 5)]).toEqual(['oak…', 'oak🌳…', 'oak🌳…']);
});
