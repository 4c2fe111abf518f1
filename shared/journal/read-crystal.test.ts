import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAnnotation } from './annotations';
import { textsOf } from './crystal';
import { readDailyNote } from './daily-note';
import { lifecyclesOf } from './lifecycle';
import { readCrystal } from './read-crystal';

const read = (name) => fs.readFileSync(`e2e/fixtures/samples/${name}`, 'utf8');
const expected = Object.entries(JSON.parse(read('expected.json')).files);
const samples = (dialect) => expected.filter(([, reading]) => reading.dialect === dialect);
const hashed = (path, text) => ({
  crystal: readCrystal(path, text),
  hash: createHash('sha256').update(text).digest('hex'),
});
const files = samples('crystal').map(([name]) => hashed(name.replace('crystals/', ''), read(name)));
const annotations = samples('crystal-annotation').map(([name]) => readAnnotation(read(name)));
const [, manual, hook, session] = files;
const textOf = (file) => read(`crystals/${file.crystal.path}`);

describe('the samples', () => {
  test.each(samples('crystal'))('%s', (name, reading) => {
    const { crystal } = files.find((file) => name.endsWith(file.crystal.path));
    expect(lifecyclesOf(files, annotations).lifecycles.get(crystal.path)).toMatchObject({
      state: reading.state,
      supersedes: reading.supersedes,
      supersededBy: reading.supersededBy,
    });
    expect(crystal).toMatchObject({
      kind: reading.kind,
      origin: reading.origin,
      at: reading.time,
      trail: reading.trail,
    });
    expect(crystal.validation.errors).toEqual(reading.validatorErrors);
    expect(crystal.validation.warnings.map((w) => w.section).sort()).toEqual(reading.validatorWarnings.toSorted());
    expect(crystal.lines.filter((line) => line.kind !== 'evidence')).toHaveLength(reading.entries);
    expect(textsOf(crystal, 'decision').map((text) => text.replaceAll('\n', ' '))).toEqual(reading.decisions);
    expect(textsOf(crystal, 'finding')).toEqual(reading.findings);
    expect(textsOf(crystal, 'open-loop')).toEqual(reading.openLoops);
  });

  test.each(samples('crystal-annotation'))('%s', (name, reading) => {
    const annotation = readAnnotation(read(name));
    expect(annotation).toMatchObject({ action: reading.action, at: reading.time });
    expect(annotation.artifacts.map(({ path }) => path)).toEqual(reading.artifacts);
    expect(lifecyclesOf(files, [annotation]).ignored.length === 0).toBe(reading.applies);
  });

  test.each(samples('openclaw-daily'))('%s', (name, { date, openTasks }) => {
    expect(readDailyNote(name, read(name))).toEqual({ date, openTasks, title: '作業メモ' });
  });
});

describe('lenient reading', () => {
  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['star bullets', (text) => text.replace(/^- /gm, '* ')],
    ['an unescaped heading in the focus', (text) => text.replace('\\## Decisions', '## Decisions')],
  ])('%s changes nothing that is read', (_, change) => {
    const crystal = readCrystal(manual.crystal.path, change(textOf(manual)));
    expect({ ...crystal, validation: null }).toEqual({ ...manual.crystal, validation: null });
  });

  test('names what is wrong', () => {
    const errorsOf = (text) => readCrystal(manual.crystal.path, text).validation.errors;
    expect(errorsOf(`\uFEFF${textOf(manual)}`)).toEqual(['missing title: a byte-order mark hides it']);
    expect(errorsOf(textOf(manual).replace('\\##', '##'))).toContain('duplicate section: Decisions');
    expect(errorsOf(textOf(manual).replace('- Scope: project\n', ''))).toEqual(['missing header field: Scope']);
  });

  test('takes the time from the name when the header has none, and refuses a date that does not exist', () => {
    expect(readCrystal(manual.crystal.path, '').at).toBe('2026-03-01T09:15:00.000Z');
    expect(readDailyNote('memory/2026-02-30.md', '')).toBeNull();
  });
});

describe('annotations', () => {
  const print = ({ crystal, hash }) => ({ path: crystal.path, hash });
  const note = (action, file, target) => ({
    action,
    reason: 'why',
    artifacts: [print(file)],
    target: target && print(target),
  });
  const stateAfter = (file, notes, among = files) => lifecyclesOf(among, notes).lifecycles.get(file.crystal.path).state;

  test('lapse when the file changes by a byte', () => {
    expect(stateAfter(hook, annotations, [hashed(hook.crystal.path, `${textOf(hook)}\n`)])).toBe('active');
  });

  test('restore clears an archive and not a supersession', () => {
    expect(stateAfter(hook, [...annotations, note('restore', hook)])).toBe('active');
    expect(stateAfter(hook, [note('superseded', hook, session), note('restore', hook)])).toBe('superseded');
  });

  test('a consolidation holds only while its target stands', () => {
    expect(stateAfter(hook, [note('consolidated', hook, session)])).toBe('consolidated');
    expect(stateAfter(hook, [note('consolidated', hook, session), note('archive', session)])).toBe('active');
  });
});
