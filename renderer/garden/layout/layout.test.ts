import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LOADED_BED, bedsOf, plantName } from './beds';
import { distance, encloses } from './geometry';
import { ZOOMS, layOut, zoomToFit } from './rows';
import { fitOf, growShape, leafCentre } from './shape';

const counts = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 30 });
const seedlings = (files, entries = 20) => files.map((file) => ({ file, entries, loaded: file === 'AGENTS.md' }));
const numbered = (folder, count) => Array.from({ length: count }, (_, index) => `${folder}/note-${index}.md`);

describe('a plant', () => {
  test('has one leaf for each entry, above the soil and inside its plot', () => {
    fc.assert(
      fc.property(fc.string(), counts, (file, branches) => {
        const shape = growShape(file, branches);
        const scale = fitOf(shape, 160, 200, 1);
        const centres = shape.leaves.map(leafCentre);
        expect(centres).toHaveLength(branches.reduce((sum, count) => sum + count, 0));
        expect(centres.filter(({ x, y }) => !(Math.abs(x * scale) < 80 && y < 0 && y * scale > -200))).toEqual([]);
      }),
      { seed: 1 },
    );
  });

  test.each([[[500]], [Array(25).fill(20)], [[5, 4, 6, 3, 5]], [[12, 9, 3]]])(
    'hides no leaf behind another: %j',
    (branches) => {
      const centres = growShape('notes.md', branches).leaves.map(leafCentre);
      const nearest = centres.flatMap((centre, index) =>
        centres.slice(0, index).map((other) => distance(centre, other)),
      );
      expect(nearest.reduce((least, gap) => Math.min(least, gap))).toBeGreaterThan(4);
    },
  );

  test('keeps its other branches still when one gains an entry', () => {
    const before = growShape('notes.md', [4, 5, 3, 6]).leaves;
    const after = growShape('notes.md', [4, 5, 4, 6]).leaves;
    expect(after.slice(0, 9)).toEqual(before.slice(0, 9));
    expect(after.slice(-6).map(({ x, y }) => [x, y])).toEqual(before.slice(-6).map(({ x, y }) => [x, y]));
  });
});

describe('beds', () => {
  test('start with the loaded files, and only a well-filled sub-folder has its own', () => {
    const beds = bedsOf(
      seedlings([
        'skills/a/SKILL.md',
        ...numbered('skills/b/references', 6),
        'skills/b/SKILL.md',
        'README.md',
        ...numbered('projects/big', 6),
        'projects/small/notes.md',
        'AGENTS.md',
      ]),
    );
    expect(beds.map((bed) => [bed.key, plantName(bed, bed.seedlings[0].file)])).toEqual([
      [LOADED_BED, 'AGENTS.md'],
      ['', 'README.md'],
      ['projects', 'small/notes'],
      ['projects/big', 'note-0.md'],
      ['skills', 'a'],
      ['skills/b', 'references/note-0'],
    ]);
  });

  test('give every file one plot, overlapping no other, at any width and zoom', () => {
    const files = fc.uniqueArray(fc.tuple(fc.nat(6), fc.nat(30), fc.nat(300)), { selector: ([a, b]) => `${a}/${b}` });
    fc.assert(
      fc.property(files, fc.integer({ min: 320, max: 2400 }), fc.constantFrom(...ZOOMS), (made, width, zoom) => {
        const beds = bedsOf(
          made.map(([folder, name, entries]) => ({ file: `${folder}/${name}.md`, entries, loaded: false })),
        );
        const rows = layOut(beds, width, zoom).rows.map((row) =>
          row.strips.flatMap((strip) => strip.plots.map((plot) => [strip.x + plot.x, strip.x + plot.x + plot.width])),
        );
        expect(rows.flat()).toHaveLength(made.length);
        for (const row of rows) {
          const edges = [0, ...row.flat(), width];
          expect(edges.filter((edge, index) => edge < edges[index - 1] - 0.001)).toEqual([]);
        }
      }),
      { seed: 1 },
    );
  });

  test('stay where they are when a file gains entries', () => {
    const places = (entries) =>
      layOut(bedsOf(seedlings([...numbered('a', 9), ...numbered('b', 2)], entries)), 900, 1).rows.map((row) => [
        row.y,
        row.strips.map((strip) => strip.plots),
      ]);
    expect(places(31)).toEqual(places(20));
  });

  test('of 2,000 files fit in one window', () => {
    const beds = bedsOf(
      seedlings(Array.from({ length: 40 }, (_, index) => numbered(`${index % 4}/${index}`, 50)).flat()),
    );
    expect(layOut(beds, 880, zoomToFit(beds, 880, 700)).height).toBeLessThanOrEqual(700);
  });
});

test('a lasso holds what is inside its loop, and not what is in its hollow', () => {
  const outline = [
    [0, 0],
    [30, 0],
    [30, 30],
    [20, 30],
    [20, 10],
    [10, 10],
    [10, 30],
    [0, 30],
  ].map(([x, y]) => ({ x, y }));
  expect([5, 15, 25, 35].map((x) => encloses(outline, { x, y: 20 }))).toEqual([true, false, true, false]);
});
