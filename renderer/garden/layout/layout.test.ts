import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bedsOf } from './beds';
import { distance, encloses } from './geometry';
import { distinctNames } from '../../ui/short-names';
import { ZOOMS, layOut, zoomToFit } from './rows';
import { fitOf, growShape, leafCentre } from './shape';

const counts = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 30 });
const seedlings = (files, entries = 20) => files.map((file) => ({ file, entries, role: 'notes' }));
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
  test('go by role, and only a well-filled sub-folder has its own', () => {
    const files = {
      document: ['README.md'],
      record: ['projects/archive.md'],
      skill: ['skills/bake', 'skills/brew'],
      notes: [...numbered('projects/big', 6), 'projects/small/notes.md', 'projects/tea.md'],
      loaded: ['config/SOUL.md', 'USER.md'],
    };
    const beds = bedsOf(
      Object.entries(files).flatMap(([role, paths]) => seedlings(paths).map((seedling) => ({ ...seedling, role }))),
    );
    expect(beds.map((bed) => [bed.role, bed.folder, bed.seedlings.slice(0, 2).map(({ name }) => name)])).toEqual([
      ['loaded', '', ['USER.md', 'SOUL.md']],
      ['notes', 'projects', ['small/notes.md', 'tea.md']],
      ['notes', 'projects/big', ['note-0.md', 'note-1.md']],
      ['skill', 'skills', ['bake', 'brew']],
      ['record', 'projects', ['archive.md']],
      ['document', '', ['README.md']],
    ]);
  });

  test('give a long name a wider plot', () => {
    const [strip] = layOut(bedsOf(seedlings(['a.md', 'what-we-learned-from-the-spring-frost.md'])), 900, 1).rows[0]
      .strips;
    expect(strip.plots[1].width).toBeCloseTo(2 * strip.plots[0].width);
  });

  test('give every file one plot, overlapping no other, at any width and zoom', () => {
    const files = fc.uniqueArray(fc.tuple(fc.nat(6), fc.nat(30), fc.nat(300)), { selector: ([a, b]) => `${a}/${b}` });
    fc.assert(
      fc.property(files, fc.integer({ min: 320, max: 2400 }), fc.constantFrom(...ZOOMS), (made, width, zoom) => {
        const beds = bedsOf(
          made.map(([folder, name, entries]) => ({ file: `${folder}/${name}.md`, entries, role: 'notes' as const })),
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

describe('names', () => {
  test('take only as many folders as tell them apart', () => {
    expect(
      distinctNames(['team/cook/MEMORY.md', 'team/baker/MEMORY.md', 'team/USER.md', 'a/x/y/n.md', 'b/x/y/n.md']),
    ).toEqual(['cook/MEMORY.md', 'baker/MEMORY.md', 'USER.md', 'a/…/n.md', 'b/…/n.md']);
  });

  test('that are long keep their start and their end', () => {
    expect(distinctNames([`spring-${'x'.repeat(80)}-part-2.md`])[0]).toMatch(/^spring-x{21}…x{17}-part-2\.md$/);
  });

  test('are never the same for two paths', () => {
    const part = fc.constantFrom(
      'a',
      'b',
      '笔记',
      ...['1', '2'].map((middle) => 'x'.repeat(40) + middle + 'x'.repeat(40)),
    );
    const paths = fc.uniqueArray(fc.array(part, { minLength: 1, maxLength: 5 }).map((parts) => parts.join('/')));
    fc.assert(
      fc.property(paths, fc.constantFrom(1, 2), (all, fewest) => {
        expect(new Set(distinctNames(all, fewest)).size).toBe(all.length);
      }),
      { seed: 1 },
    );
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
