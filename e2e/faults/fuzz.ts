import assert from 'node:assert/strict';
import fs from 'node:fs';
import { applyChanges } from '#shared/diff/apply';
import { diffText } from '#shared/diff/diff';
import { mergeText } from '#shared/diff/merge';
import { parseConfig } from '#shared/format/config';
import { parseEvent } from '#shared/format/event';
import { risksOf } from '#shared/safety/risks';
import { findSecrets } from '#shared/safety/secrets';
import { similarity } from '#shared/diff/similarity';
import { readCrystal } from '#shared/journal/read-crystal';
import { parseFile } from '#shared/markdown/parse';
import { seededRandom } from '#core/testing/seeded-random';

/** Mutates the sample files and feeds them to every parser and to the merge. Usage: npm run fuzz -- [rounds] [seed] */
const [rounds = 5000, seed = 1] = process.argv.slice(2).map(Number);
const random = seededRandom(seed);
const root = 'e2e/fixtures/samples';
const samples = fs
  .readdirSync(root, { recursive: true })
  .map(String)
  .filter((file) => /\.(mdc?|json)$/.test(file))
  .map((file) => ({ file, text: fs.readFileSync(`${root}/${file}`, 'utf8') }));
const pieces = [
  '\n',
  '\n\n',
  '\r\n',
  '\r',
  ' ',
  '\t',
  '- ',
  '1. ',
  '> ',
  '# ',
  '---',
  '```',
  '|',
  '§',
  '<!--',
  '-->',
  '<a',
  '[',
  '](',
  '*',
  '_',
  '`',
  '\\',
  ':',
  '/',
  '.',
  '-',
  '@',
  '0',
  'a',
  'a ',
  'A=',
  '"',
  '\u200b',
  '\uFEFF',
  '\u2028',
  '\u00a0',
  '字',
  '🌱',
  'superseded by ',
  'until ',
  'curl ',
  'Status: ',
];
const SLOW_MS = 5000;

function mutate(text: string, longest: number): string {
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    const piece = random.pick(pieces) + (random.next() < 0.5 ? random.pick(pieces) : '');
    const inserted = [
      piece,
      piece.repeat(random.below(longest / piece.length)),
      text.slice(random.below(text.length)).slice(0, 80),
      '',
    ][random.below(4)]!;
    text = text.slice(0, at) + inserted + text.slice(at + random.below(3) * random.below(20));
  }
  return text;
}

const flatten = (text: string) => text.replace(/\s/g, '');
const linesOf = (file: string, text: string) =>
  parseFile(file, text)
    .blocks.filter((block) => block.kind !== 'front-matter')
    .flatMap((block) => block.text.split(/[\r\n]/).map(flatten));

const checks: Record<string, (file: string, base: string, mine: string, theirs: string) => unknown> = {
  parse(file, _base, text) {
    const { blocks } = parseFile(file, text);
    const gaps = [...blocks, undefined].map((block, index) => text.slice(blocks[index - 1]?.end ?? 0, block?.start));
    assert.match(gaps.join(''), /^[\s§]*$/, 'text lies outside every block');
  },
  diff: (file, base, text) => assert.equal(applyChanges(file, base, diffText(file, base, text)).text, text),
  merge(file, base, mine, theirs) {
    const { text, collisions } = mergeText(file, base, mine, theirs);
    if (!file.includes('.md') || parseFile(file, mine).syntax !== parseFile(file, theirs).syntax) return;
    // Two edits of one entry are merged by line, so it is lines that must survive. A collision shows my side alone.
    const [old, merged] = [flatten(base), flatten(text!)];
    for (const side of collisions.length > 0 ? [mine] : [mine, theirs]) {
      const lost = linesOf(file, side).find((line) => !old.includes(line) && !merged.includes(line));
      assert.ok(lost === undefined, `the merge lost the line ${lost}`);
    }
  },
  crystal: (file, _base, text) => readCrystal(file, text),
  records: (file, _base, text) => [parseEvent(file, text), parseConfig(text)],
  risks: (_file, base, text) => [risksOf(text), similarity(base, text)],
  secrets: (_file, _base, text) => findSecrets(text),
};

let failures = 0;
for (let round = 0; round < rounds; round++) {
  const { file, text } = random.pick(samples);
  const longest = round % 25 ? 12 : 130_000;
  const [mine, theirs] = [mutate(text, longest), mutate(text, 12)];
  for (const [name, check] of Object.entries(checks)) {
    const started = performance.now();
    try {
      await check(file, text, mine, theirs);
      assert.ok(performance.now() - started < SLOW_MS, `took ${Math.round(performance.now() - started)} ms`);
    } catch (error) {
      failures++;
      const shown = JSON.stringify(mine.replace(/(.{1,20}?)\1{20,}/gs, '«$1»')).match(/.{0,30}«.*?».{0,10}/g) ?? '';
      console.log(`round ${round}, ${name}, ${file}: ${(error as Error).message.slice(0, 200)} ${shown}`);
    }
  }
}
console.log(`${rounds} rounds, ${failures} failures`);
process.exitCode = failures ? 1 : 0;
