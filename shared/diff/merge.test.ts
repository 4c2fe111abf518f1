import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { mergeText } from './merge';
import { DIALECTS, documentsOf, editByHand, handEdit } from './testing/documents';
import { readingsOf, readsAsOneOf } from './testing/readings';

const seeded = { seed: Number(process.env.SEED ?? 14), numRuns: Number(process.env.RUNS ?? 200) };

/** The merged text, which must be the same whichever side is mine. */
function cleanly(base, one, other) {
  const merged = mergeText('a.md', base, one, other);
  expect(merged.collisions).toEqual([]);
  expect(mergeText('a.md', base, other, one)).toEqual(merged);
  return merged.text;
}

describe('within one entry', () => {
  const base = '- Kiln\n  - gloves\n  - vent\n';
  test.each([
    [
      'an edit and an appended sub-item',
      base.replace('vent', 'vent well'),
      `${base}  - more\n`,
      '- Kiln\n  - gloves\n  - vent well\n  - more\n',
    ],
    [
      'neighbouring sub-items',
      base.replace('gloves', 'mitts'),
      base.replace('vent', 'air'),
      '- Kiln\n  - mitts\n  - air\n',
    ],
    ['a removal beside an edit', base.replace('  - gloves\n', ''), base.replace('vent', 'air'), '- Kiln\n  - air\n'],
  ])('%s both survive', (_name, one, other, merged) => expect(cleanly(base, one, other)).toBe(merged));

  test('a line appended to an edited paragraph survives', () => {
    expect(cleanly('Fire slowly.\r\n', 'Fire very slowly.\r\n', 'Fire slowly.\r\nThen wait.\r\n')).toBe(
      'Fire very slowly.\r\nThen wait.\r\n',
    );
  });

  test.each([
    ['mine', '- Kiln\n  - mitts\n  - vent\n  - more\n'],
    ['theirs', '- Kiln\n  - aprons\n  - vent\n  - more\n'],
    ['both', '- Kiln\n  - mitts\n  - aprons\n  - vent\n  - more\n'],
  ])('the choice of %s decides only the line in dispute', (choice, merged) => {
    const theirs = `${base.replace('gloves', 'aprons')}  - more\n`;
    expect(mergeText('a.md', base, base.replace('gloves', 'mitts'), theirs, () => choice).text).toBe(merged);
  });

  test('sub-items that both sides add are kept, each once', () => {
    const { text } = mergeText('a.md', base, `${base}  - same\n  - mine\n`, `${base}  - same\n  - theirs\n`);
    expect(text).toBe(`${base}  - same\n  - mine\n  - theirs\n`);
  });

  test('a new sub-item follows a short entry that was reworded', () => {
    expect(cleanly('- Likes tea\n', '- Likes coffee\n', '- Likes tea\n  - hot\n')).toBe('- Likes coffee\n  - hot\n');
  });

  test.each(['Water the ferns', 'Slowly walk to the fire'])(
    'a new sub-item does not pass to “%s”, which took the place of its entry',
    (other) => {
      const sides = [`- ${other}\n`, '- Fire the kiln slowly\n  - with gloves\n'];
      expect(mergeText('a.md', '- Fire the kiln slowly\n', ...sides).collisions).toHaveLength(1);
    },
  );

  test('a new sub-item does not pass to a slightly similar entry beyond one that was edited', () => {
    const start = '- Fire the kiln slowly at night\n- Sweep the floor and the shelves\n';
    const mine = '- Sweep the floor and the high shelves\n- Water the ferns slowly at night\n';
    const theirs = start.replace('night\n', 'night\n  - with gloves\n');
    expect(mergeText('a.md', start, mine, theirs).collisions).toMatchObject([{ mine: null }]);
  });

  test('an entry that gains many sub-items beside a new neighbour is still known, so two rewordings collide', () => {
    const start = '- Fire the kiln slowly\n';
    const steps = '  - open both vents before dawn\n  - stack all green ware on top\n  - wear long leather gloves\n';
    const theirs = `- Water ferns\n- Fire the kiln gently\n${steps}`;
    expect(mergeText('a.md', start, '- Fire the kiln fast\n', theirs).collisions).toMatchObject([
      { theirs: expect.stringContaining('gently') },
    ]);
  });

  test('a sub-item is not given to another parent', () => {
    const { collisions } = mergeText('a.md', base, base.replace('  - vent\n', ''), `${base}    - by the door\n`);
    expect(collisions).toHaveLength(1);
  });
});

describe('several headings that change together', () => {
  const base = '## Bees\n\n## Kiln\n\n- Fire slowly\n';
  const renamed = base.replace('Kiln', 'Oven');

  test('are told apart by the entries that live on', () => {
    const theirs = '## Hives\n\n- Smoke first\n\n## Pottery\n\n- Fire slowly\n';
    expect(mergeText('a.md', base, renamed, theirs).collisions).toMatchObject([
      { mine: '## Oven', theirs: '## Pottery' },
    ]);
    expect(mergeText('a.md', base, renamed, theirs, () => 'mine').text).toBe(theirs.replace('Pottery', 'Oven'));
  });

  test('are not confused by a word that two titles share', () => {
    const theirs = '## Kiln sheds\n\n## Pottery\n\n- Fire slowly\n';
    expect(cleanly(base, `${base}- Cool overnight\n`, theirs)).toBe(`${theirs}- Cool overnight\n`);
  });

  test('never leave a new entry under a heading other than its own', () => {
    const theirs = '# Hives\n\n- Smoke first\n\n# Pottery\n\n- Fire slowly\n';
    expect(
      mergeText('a.md', `- Top\n\n${base}`, `- Top\n\n${renamed}`, `- Top\n\n${theirs}`, () => 'theirs').text,
    ).toContain('# Hives\n\n- Smoke first');
  });
});

describe('layout', () => {
  const base = '# T\n\n- one\n- two\n\nEnd.\n';
  test.each([
    ['numbers', (text) => text.replace('- one\n- two', '1. one\n2. two')],
    ['a removed marker', (text) => text.replace('- one\n- two', 'one\n\n- two')],
    ['spacing', (text) => text.replace('- one\n', '- one\n\n')],
    ['line ends', (text) => text.replaceAll('\n', '\r\n')],
  ])('%s survive an addition elsewhere', (_name, restyle) => {
    expect(cleanly(base, restyle(base), `${base}\nMore.\n`)).toBe(restyle(`${base}\nMore.\n`));
  });
});

describe('an addition', () => {
  const [always, never] = ['## Always\n\n- Wear gloves.\n- Vent the room.\n', '## Never\n\n- Sand indoors.\n'];
  const base = `${always}\n${never}`;
  const added = `${base}- Open the hot kiln.\n`;

  test('follows its heading to a new name or a new place', () => {
    expect(cleanly(base, added, base.replace('Never', 'Avoid'))).toBe(added.replace('Never', 'Avoid'));
    expect(cleanly(base, added, `${never}\n${always}`)).toBe(`${never}- Open the hot kiln.\n\n${always}`);
  });

  test('of a section takes no entries from a renamed heading whose namesake is gone', () => {
    const [gone, kept, fresh] = [
      '### Notes\n\n- Sweep.\n\n',
      '## Notes\n\n- Vent the room.\n',
      '## Glazes\n\n- Stir.\n\n',
    ];
    const renamed = kept.replace('Notes', 'Notes on kilns');
    expect(cleanly(`# Pots\n\n${gone}${kept}`, `# Pots\n\n${renamed}`, `# Pots\n\n${gone}${fresh}${kept}`)).toBe(
      `# Pots\n\n${fresh}${renamed}`,
    );
  });

  test('that had no heading gets none from the other side', () => {
    expect(cleanly('', '- Sweep.\n', never)).toMatch(/^- Sweep.\n+## Never/);
  });

  test('stays out of a list that the other side began', () => {
    const list = '\nNever:\n\n- Sand indoors.\n';
    expect(cleanly(always, `${always}- Sweep.\n`, always + list)).toBe(`${always}- Sweep.\n${list}`);
  });

  const table = '\n| glaze | cone |\n|---|---|\n';
  test.each([
    ['heading', '\n## Never\n\n', '- Sand indoors.\n', '- Open the hot kiln.\n'],
    ['lead-in', '\nNever:\n\n', '- Sand indoors.\n', '- Open the hot kiln.\n'],
    ['table', table, '| ash | 9 |\n', '| tenmoku | 10 |\n'],
  ])('is asked about if its %s is gone, and brings that back', (_name, frame, old, fresh) => {
    const [start, grown] = [always + frame + old, always + frame + old + fresh];
    for (const [mine, theirs, adder, remover] of [
      [grown, always, 'mine', 'theirs'],
      [always, grown, 'theirs', 'mine'],
    ]) {
      expect(mergeText('a.md', start, mine, theirs).collisions).toMatchObject([{ placeIsGone: true, [remover]: null }]);
      expect(mergeText('a.md', start, mine, theirs, () => adder).text).toBe(always + frame + fresh);
      expect(mergeText('a.md', start, mine, theirs, () => remover).text).toBe(always);
    }
  });
});

describe('on generated documents', () => {
  const edits = fc.array(handEdit, { minLength: 1, maxLength: 3 });
  const versions = fc
    .constantFrom(...Object.keys(DIALECTS))
    .chain((dialect) => fc.tuple(fc.constant(DIALECTS[dialect][0]), documentsOf(dialect), edits, edits))
    .map(([file, base, own, others]) => [file, base, editByHand(base, own, 1000), editByHand(base, others, 2000)]);

  /** The marks that a merge loses, revives, doubles or gives a meaning that they have on neither side. */
  function wronged(file, texts, merged) {
    const [base, mine, theirs, now] = [...texts, merged].map((text) => readingsOf(file, text));
    return [...new Set([...mine.keys(), ...theirs.keys(), ...now.keys()])].filter((mark) => {
      const wanted = base.has(mark) ? mine.has(mark) && theirs.has(mark) : true;
      if (!wanted || !now.has(mark)) return wanted !== now.has(mark);
      const sides = [mine, theirs].flatMap((side) => side.get(mark) ?? []);
      return merged.split(mark).length !== 2 || !readsAsOneOf(sides, now.get(mark));
    });
  }

  const merges = fc.sample(versions, seeded).map(([file, ...texts]) => ({ file, texts, ...mergeText(file, ...texts) }));

  test('a clean merge loses nothing, revives nothing and changes no meaning', () => {
    const clean = merges.filter(({ collisions }) => !collisions.length);
    expect(clean.length).toBeGreaterThan(merges.length / 2);
    expect(clean.filter(({ file, texts, text }) => wronged(file, texts, text).length)).toEqual([]);
  });

  test('whatever git merges cleanly and soundly is merged', () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-'));
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    const gitMerges = ({ file, texts }) => {
      texts.forEach((text, side) => fs.writeFileSync(path.join(folder, `${side}`), text));
      const git = spawnSync('git', ['merge-file', '-p', '1', '0', '2'], { cwd: folder, encoding: 'utf8' });
      return git.status === 0 && wronged(file, texts, git.stdout).length === 0;
    };
    expect(merges.filter(({ collisions }) => collisions.length).filter(gitMerges)).toEqual([]);
  });
});
