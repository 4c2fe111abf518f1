import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFile } from '../../markdown/parse';
import { planFile } from './plan';
import { copyKeys } from './true-copies';
import { verifierOf } from './verify';

const EXPIRED = { flags: [{ kind: 'expired', message: 'Passed.' }] };

function plan(file, text, { limit = 1e6, marks = () => ({}), archiveText = null, ...rest } = {}) {
  const parsed = parseFile(file, text);
  const keys = copyKeys(parsed);
  const entries = parsed.entries.map((entry, at) => ({
    ...entry,
    held: false,
    flags: [],
    copyAt: keys[at] && keys.indexOf(keys[at]) < at ? 'an earlier line' : null,
    isScheduled: false,
    ...marks(entry.text),
  }));
  return planFile({
    file,
    parsed,
    entries,
    limits: [{ limit, unit: 'characters', setBy: 'person' }],
    overflowText: null,
    archive: { file: 'old-archive.md', text: archiveText },
    home: null,
    today: '2026-06-01',
    run: 'reviewed',
    ...rest,
  });
}

const verify = (file, before, files) =>
  verifierOf((path) => files[path] ?? null)({ file, before, alongside: [], archive: 'old-archive.md' });
const NOTHING_LOST = { lostEntries: [], displaced: [], lostPointers: [] };

test.each([
  ['- Sign release tags.\n- sign release tags\n', 1],
  ['- **Editor:** Helix\n- Editor:  Helix\n', 1],
  ['Columns:\n\n- id uuid pk\n- name text\n- id uuid pk\n', 1],
  ['Table users:\n\n- id uuid pk\n- a\n\nTable orders:\n\n- id uuid pk\n- b\n', 0],
  ['ユーザー表\n- id uuid pk\n- a\n\n注文表\n- id uuid pk\n- b\n', 0],
  ['- Users:\n- id uuid pk\n- Orders:\n- id uuid pk\n', 0],
  ['Acme\n\nUses Postgres.\n\nGlobex\n\nUses Postgres.\n', 0],
  ['## Go\n\n- Format first.\n\n## Rust\n\n- Format first.\n', 0],
  ['- Format first.\n\n---\n\n- Format first.\n', 0],
  ['| a |\n| - |\n| x |\n| x |\n', 0],
  ['1. Run the tests.\n2. Build.\n3. Run the tests.\n', 0],
  ['- Wrap errors, so that logs make sense.\n- Wrap errors.\n', 0],
  ['- Sizes are in MB.\n- Sizes are in Mb.\n', 0],
  ['- The limit is 1.5.\n- The limit is 15.\n', 0],
])('%j has %i true copies', (text, count) => {
  expect(plan('a.md', text).steps.map(({ action }) => action)).toEqual(Array(count).fill('duplicate'));
});

test('archives repeated log lines under one that sums them up, and does so again later', () => {
  const first = plan(
    'log.md',
    '- 2026-03-01: the nightly backup ran\n- 2026-03-02: disk full\n- 2026-03-03: the nightly backup ran\n',
  );
  expect(first.text).toBe('- 2026-03-02: disk full\n- 2026-03-03: the nightly backup ran (2 times since 2026-03-01)\n');
  expect(first.archive.text).toBe(
    '# log.md\n\n- 2026-03-01: the nightly backup ran\n- 2026-03-03: the nightly backup ran\n',
  );
  const longer = `${first.text}- 2026-03-09: the nightly backup ran\n`;
  const { text, archive } = plan('log.md', longer, { archiveText: first.archive.text });
  expect(text).toBe('- 2026-03-02: disk full\n- 2026-03-09: the nightly backup ran (3 times since 2026-03-01)\n');
  expect(verify('log.md', longer, { 'log.md': text, [archive.file]: archive.text })).toMatchObject(NOTHING_LOST);
  expect(plan('a.md', '- 2026-07-01: dentist in town\n- 2026-08-01: dentist in town\n').steps).toEqual([]);
});

test.each([
  'Plays the cello, and is in Lisbon until 3 May 2026.',
  'Office closed until 5 January 2020. Lock the back door.',
  'The report uses a cutoff of 2026-01-15.',
  'Spielt Cello und ist bis 3. Mai 2026 in Lissabon.',
  'Away this week.',
  'OPS-12 is due 3 May 2026.',
  'Do not deploy until 3 May 2026.',
])('%j is put to the person even if it is flagged as expired', (text) => {
  const { steps, left } = plan('a.md', `- Away until 2 May 2026.\n- ${text}\n`, { marks: () => EXPIRED });
  expect(steps).toMatchObject([{ action: 'expired', text: 'Away until 2 May 2026.' }]);
  expect(left).toMatchObject([{ reason: 'doubtful', text }]);
});

test.each([
  'Name is Ilka Brandvold.',
  'Goes by Kit; they/them.',
  'Takes warfarin.',
  'Never force-push to `main` in the repo at ~/src/ferry.',
  'You MUST NOT merge PRs.',
  'Don’t email customers.',
  'Ask before spending money.',
  'Publishing: approval required.',
  'Discord : pas de tableaux.',
  'Heißt Jörg Brandt.',
  'Niemals auf main pushen.',
  'Se llama Inés Roca.',
  'Ne jamais supprimer les sauvegardes.',
  'Никогда не удаляй ветки.',
  '用户叫王芳。',
  '禁止直接推送到主分支。',
  '本番環境を触らないでください。',
  '운영 DB 수정 금지',
  'Things the agent may not do:\n\n- Merge PRs\n- Close issues',
  '## Verboten\n\n- Zweige löschen',
])('%j stays loaded in a file that is far too full', (text) => {
  const filler = '- The boiler is serviced by Smith and Sons of Penryn each autumn, in the first week of October.\n';
  const kept = `## One\n\n${text}\n\n## Two\n`;
  const after = plan('a.md', `${kept}\n${filler}`, { limit: 10 });
  expect(after.text).toContain(kept);
  expect(after.overflow.text).toBe(`# Overflow of a.md\n\n## Two\n\n${filler}`);
});

test('a moved entry takes its headings and lead-in along, also into an overflow that has others', () => {
  const long = 'created timestamp, set by the trigger that the first migration installs';
  const before = `# A\n\n## Schema\n\nTable users:\n\n- id\n- ${long}\n\nTable orders:\n\n- id\n- ${long}\n`;
  const { overflow } = plan('a.md', before, { limit: 100, overflowText: `# Old\n\n## Acme\n\n- ${long}\n` });
  expect(overflow.text).toBe(
    `# Old\n\n## Acme\n\n- ${long}\n\n## Schema\n\nTable users:\n\n- ${long}\n\n## Schema\n\nTable orders:\n\n- ${long}\n`,
  );
});

test('a lasting fact beside a passed date is the last to move', () => {
  const mixed = '- Plays the cello, and is in Lisbon until 3 May 2026.\n';
  const before = mixed + [1, 2, 3, 4].map((n) => `- Boiler ${n} is serviced by Smith and Sons each autumn.\n`).join('');
  const marks = (text) => (text.includes('cello') ? EXPIRED : {});
  const { text, steps } = plan('a.md', before, { limit: before.length, marks });
  expect(steps.length).toBeGreaterThan(0);
  expect(text).toContain(mixed);
});

test('an overflow lies outside a folder that is loaded whole', () => {
  const file = '.roo/rules/memory-bank/tech.md';
  const before = `- ${'The boiler is serviced each autumn. '.repeat(5).trim()}\n`;
  const { text, overflow } = plan(file, before, { limit: 100 });
  expect(overflow.file).toBe('overflow/roo-rules-memory-bank-tech-overflow.md');
  expect(verify(file, before, { [file]: text, [overflow.file]: overflow.text })).toMatchObject(NOTHING_LOST);
});

test('the verifier takes neither a passed date nor the same words elsewhere as an excuse', () => {
  const after = 'Users:\n\n- id uuid pk\n\nOrders:\n\n- total\n';
  expect(verify('a.md', `${after}- id uuid pk\n- Away until 2020-01-05.\n`, { 'a.md': after })).toMatchObject({
    displaced: ['id uuid pk'],
    lostEntries: ['Away until 2020-01-05.'],
  });
});

test('whatever the layout and however wrong the flags, no entry is lost and no prohibition leaves', () => {
  const fact = fc.constantFrom(
    'id uuid pk',
    'Never push to main.',
    'Away until 3 May 2026.',
    'Plays the cello, and is in Lisbon until 3 May 2026.',
    '2026-03-01: the nightly backup ran',
    '2026-03-02: the nightly backup ran',
    'The runbook for the night ferry is at https://example.org/run.',
    '周末去爬山。',
  );
  const frame = fc.constantFrom(
    '\n# Top\n\n',
    '\n## `C#` and *Go*\n\n',
    '\n### Acme\n\n',
    '\nTable users:\n\n',
    '\n**Orders**\n\n',
    '\nSome prose.\n\n',
    '- Label:\n',
    '\n---\n\n',
    '\n| a | b |\n| - | - |\n| id | pk |\n\n',
    '\n```\ncode\n```\n\n',
  );
  const item = fact.map((text) => `- ${text}\n`);
  const markdown = fc
    .array(
      fc.oneof(
        item,
        item,
        item,
        frame,
        fact.map((text) => `\n${text}\n\n`),
      ),
      { minLength: 5, maxLength: 30, size: 'max' },
    )
    .chain((parts) => fc.constantFrom('\n', '\r\n').map((end) => ['a.md', parts.join('').replaceAll('\n', end)]));
  const hermes = fc
    .array(fc.oneof(fact, fact, fc.constant('At work:')), { minLength: 2, maxLength: 20 })
    .map((entries) => ['memories/MEMORY.md', entries.join('\n§\n')]);
  fc.assert(
    fc.property(
      fc.oneof(markdown, markdown, hermes),
      fc.constantFrom(50, 400, 1e6),
      fc.constantFrom('reviewed', 'unattended'),
      ([file, before], limit, run) => {
        const { text, overflow, archive } = plan(file, before, { limit, run, marks: () => EXPIRED });
        const written = Object.fromEntries([overflow ?? [], archive ?? []].flat().map((own) => [own.file, own.text]));
        expect(verify(file, before, { [file]: text, ...written })).toMatchObject(NOTHING_LOST);
        const inReach = text + (overflow?.text ?? '');
        for (const entry of parseFile(file, before).entries) {
          const mayBeArchived = run === 'reviewed' && /^(?:Away|2026)/.test(entry.text);
          const home = entry.text.startsWith('Never') ? text : inReach + (mayBeArchived ? (archive?.text ?? '') : '');
          expect(home.replace(/\s+/g, ' ')).toContain(entry.text.replace(/\s+/g, ' '));
        }
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('the verifier reports what a rewrite loses, and does not count a file that nothing links to', () => {
  const before = '- Be brief.\n- The runbook is at https://example.org/run.\n';
  const moved = '- The runbook is at https://example.org/run.\n';
  expect(verify('a.md', before, { 'a.md': '- Be brief.\n', 'b.md': moved })).toMatchObject({
    lostEntries: ['The runbook is at https://example.org/run.'],
    lostPointers: ['https://example.org/run'],
  });
  expect(verify('a.md', before, { 'a.md': '- Be brief.\n- [More](b.md)\n', 'b.md': moved })).toEqual({
    entries: 2,
    pointers: 1,
    archived: [],
    ...NOTHING_LOST,
  });
});

test('any full file comes down to the target with everything in reach, and a second run does nothing', () => {
  const line = fc.constantFrom(
    'Prefers tea',
    'See `src/a.ts`',
    '**Editor:** Helix',
    '喜欢简洁的回复',
    'Two\nlines here',
    'List:\n- a\n- b',
    'One\n\nTwo',
    '1. First',
    '> Said',
    'A | B',
  );
  const layout = fc.constantFrom(
    ['memories/USER.md', (entries) => entries.join('\n§\n')],
    [
      'personal/a b.md',
      (entries) =>
        `# A\r\n\r\n${entries
          .map((text, at) => `${at === 9 ? '\n## B\n\n' : ''}* ${text.replaceAll('\n', '\n  ')}\n`)
          .join('')
          .replaceAll('\n', '\r\n')}`,
    ],
  );
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 25, maxLength: 50 }),
      layout,
      fc.constantFrom(null, '~/.agents'),
      (lines, [file, join], home) => {
        const before = join(lines.map((text, at) => `${text} ${at}`));
        const limit = Math.round(before.length / 0.91);
        const { text, overflow } = plan(file, before, { limit, home });
        expect(text.length / limit).toBeGreaterThanOrEqual(0.45);
        expect(text.length / limit).toBeLessThanOrEqual(0.55);
        expect(verify(file, before, { [file]: text, [overflow.file]: overflow.text })).toMatchObject(NOTHING_LOST);
        expect(plan(file, text, { limit, home, overflowText: overflow.text }).steps).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
