import { expect, test } from 'vitest';
import { layOutChain } from './chain-layout';

function placesFrom(start, links) {
  const ids = [...new Set(links.flatMap(([from, to]) => [from, to]))];
  const link = (id, partial = false) => ({ id, title: id, partial });
  const byId = new Map(
    ids.map((id) => [
      id,
      {
        id,
        title: id,
        date: id,
        supersedes: links.filter(([, to]) => to === id).map(([from, , partial]) => link(from, partial)),
        supersededBy: links.filter(([from]) => from === id).map(([, to, partial]) => link(to, partial)),
      },
    ]),
  );
  return layOutChain(byId.get(start), byId).nodes.map(({ key, column, row }) => `${key}${column}${row}`);
}

test('a whole succession stays on one row, wherever it is entered', () => {
  const links = [
    ['a', 'b', true],
    ['a', 'c'],
    ['c', 'd'],
  ];
  expect(placesFrom('a', links)).toEqual(['a00', 'c10', 'b11', 'd20']);
  expect(placesFrom('d', links)).toEqual(placesFrom('a', links));
});

test('records that name each other are each drawn once', () => {
  expect(
    placesFrom('a', [
      ['a', 'b'],
      ['b', 'a'],
    ]),
  ).toEqual(['b00', 'a10']);
});
