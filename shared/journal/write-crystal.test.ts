import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineKinds, textsOf } from './crystal';
import { cleanText } from './escaping';
import { readCrystal } from './read-crystal';
import { crystalPath, writeCrystal } from './write-crystal';

const base = {
  kind: 'checkpoint',
  title: 'Label sheets',
  project: 'seedbox',
  at: new Date('2026-03-01T09:15:00.087Z'),
};
const pieces = [
  ['## Decisions', '# Title', '   ## Header', '\\## x', '### Evidence Pointers', '##', '```', '```js', '~~~', '\\```'],
  ['---\ntitle: x\n---', '- item', '1. first', 'TODO: later', 'todo:', '42', 'Noted:', '- Project: other', '<!--'],
  ['No separate findings here', 'Review the source context', '(none)', '日本語', 'plain words', '- hook_event: Stop'],
  ['\n', '\n', '\n\n', '\r', '\r\n', '\u2028', ' ', '\t', '\0', '\uFEFF'],
].flat();
const awkward = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''))
  .filter((text) => cleanText(text) !== '');

function roundTrip(draft) {
  const path = crystalPath(draft, 123456);
  return readCrystal(path, writeCrystal(draft, path));
}

test('no text breaks the format, and all of it is read back', () => {
  const property = fc.property(awkward, awkward, (text, other) => {
    const kinds = lineKinds.filter((kind) => kind !== 'focus');
    const lines = Object.fromEntries(kinds.map((kind) => [kind, [text, other]]));
    const relations = [{ type: 'closes', target: text }];
    const crystal = roundTrip({
      ...base,
      title: text,
      agent: other,
      focus: text,
      lines,
      relations,
      status: [`?? ${text}`],
    });
    expect(crystal).toMatchObject({ validation: { errors: [], warnings: [] }, project: 'seedbox', origin: 'manual' });
    expect(textsOf(crystal, 'focus')).toEqual([cleanText(text)]);
    for (const kind of kinds) expect(textsOf(crystal, kind)).toEqual([cleanText(text), cleanText(other)]);
  });
  fc.assert(property, { seed: 6, numRuns: 1500 });
});

test('empty sections are valid and read as empty', () => {
  const crystal = roundTrip({ ...base, kind: 'session', focus: 'Only this.', lines: {} });
  expect(crystal).toMatchObject({
    validation: { errors: [], warnings: [] },
    trail: [],
    relations: [],
    changedFiles: [],
  });
  expect(crystal.lines).toEqual([{ kind: 'focus', text: 'Only this.', line: 15 }]);
});

test('names follow the format', () => {
  expect(crystalPath(base, 2)).toBe('.agent-crystals/checkpoints/20260301T091500Z-label-sheets-2.md');
  expect(crystalPath({ ...base, title: '苗の記録' }, 2)).toMatch(/Z-context-crystal-2\.md$/);
});

test.each([' ', '#', '`', '\\', '- ', '\n'])('a very long run of %j is written and read', (piece) => {
  const text = `a\n${piece.repeat(130_000)}b`;
  expect(textsOf(roundTrip({ ...base, focus: text, lines: { finding: [text] } }), 'finding')).toEqual([text]);
});
