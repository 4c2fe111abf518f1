import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { heldOn, linkDecisions } from './chains';
import { citationsOf } from './citations';
import { findDate } from '../markdown/decision-files/dates';
import { markSuperseded, writeDecision } from './madr';
import { orderOfRecords, readDecisions } from './read';
import { readRemark } from './remark';

const sample = (file) => fs.readFileSync(`e2e/fixtures/samples/${file}`, 'utf8');

function readAll(files) {
  const placed = Object.entries(files).flatMap(([file, text]) =>
    readDecisions(file, text).map((reading) => ({
      ...reading,
      root: '',
      path: file,
      id: reading.anchor ? (reading.label ?? reading.anchor) : path.basename(file),
    })),
  );
  const standings = linkDecisions(placed);
  return placed.map((each) => ({ ...each, ...standings.get(each.id) }));
}

describe('the samples', () => {
  const expected = Object.entries(JSON.parse(sample('expected.json')).files).filter(([, { dialect }]) =>
    /^adr-|decision/.test(dialect),
  );
  const all = readAll(Object.fromEntries(expected.map(([file]) => [file, sample(file)])));
  const linked = ({ id, title, partial, stated }) => ({
    target: id ?? title,
    partial,
    stated,
    ...(!id && { resolved: false }),
  });

  test.each(expected)('%s', (file, { decisions, dialect }) => {
    const found = all.filter((each) => each.path === file);
    expect(
      found.map((each) => ({
        id: each.label,
        title: each.title,
        date: each.date,
        status: each.status,
        supersedes: each.supersedes.map(linked),
        supersededBy: each.supersededBy.map(linked),
        ...(each.updated && { updated: each.updated }),
        ...(each.rejected.length > 0 && { rejectedOptions: each.rejected.map(({ option }) => option) }),
      })),
    ).toEqual(decisions);
    expect(dialect).toContain(found[0].family);
  });

  test('fields are sorted whatever they are called', () => {
    const titled = (title) => all.find((each) => each.title.startsWith(title));
    expect(titled('工具')).toMatchObject({ choice: '每类工具贴一种颜色的标签。', why: '归还时更容易放回原位。' });
    expect(titled('Use numbered')).toMatchObject({ choice: 'Numbers', why: 'the keys are already stamped.' });
    expect(titled('Keep sightings').why).toContain('Volunteers already open it');
    expect(titled('Lend tools').choice).toBe('A loan lasts seven days and renews without limit.');
    expect(titled('Ladders').people).toBe('committee');
  });
});

describe('supersession', () => {
  const record = (status, body = '') => `# A title\n\n## Status\n\n${status}\n\n## Decision\n\n${body}\n`;
  const pair = (older, newer = record('Accepted')) =>
    readAll({ 'adr/0004-old.md': older, 'adr/0015-new.md': newer })[0];
  const outcome = ({ status, supersededBy }) => [status, ...supersededBy.map((link) => `${link.id} ${link.partial}`)];
  const whole = ['superseded', '0015-new.md false'];
  const part = ['accepted', '0015-new.md true'];

  test.each([
    [record('Superseded by [Title](0015-new.md)'), whole],
    [record('Superseded by [Only the best parts](./0015-new.md)'), whole],
    [record('Superseded by [Stop. Amend nothing](0015-new.md)'), whole],
    [record('Accepted\n\nSuperceded by [15. Title](0015-moved.md)'), whole],
    [record('⌛️ Superseded [0015](0015-new.md)'), whole],
    [record('⌛ Superseded'), ['retired']],
    [record('Superseded', 'The ranges were superseded by ADR-15.'), whole],
    [record('Partly superseded', '**These have been superseded by [ADR #0015](0015-new.md).**'), part],
    [record('Amended by [15. Title](0015-new.md)'), part],
    [record('Reverted by [discussion #15](https://example.com/15)'), ['retired']],
    [record('Accepted', 'It may later be superseded by ADR-15. Use `supersedes` in code.'), ['accepted']],
    [record('Accepted', 'ADR-2 was superseded by ADR-15.'), ['accepted']],
    ['# T\n\n- Status: Accepted\n- Amendment note: the port is superseded by ADR-0015\n', part],
    ['# ADR 004: T\n\n**Status:** Deprecated | **Date:** 2024-05-06\n', ['retired']],
    ['# T\n\n- **状態:** Accepted\n\nADR-0015 により部分置換。\n', part],
    ['---\nstatus: draft\nsupersedes: None\n---\n# T\n', ['proposed']],
  ])('in the older record: %j', (older, expected) => {
    expect(outcome(pair(older))).toEqual(expected);
  });

  test.each([
    [record('Accepted\n\nSupercedes [4. Title](0004-old.md)'), whole],
    [record('Accepted', 'This record\nsupersedes ADR-0004.'), whole],
    [record('Accepted', 'It supersedes some aspects of [ADR-3](x.md) and [ADR-4](y.md).'), part],
    [record('Accepted', 'This does not supersede ADR-4.'), ['accepted']],
    [record('Accepted', 'ADR-0004 を部分 supersede する。'), part],
    [record('Rejected\n\nSupersedes ADR-4'), ['accepted']],
    [record('Proposed\n\nSupersedes ADR-4'), ['accepted']],
    ['# T\n\n- Supersedes: the retry rule of **ADR-0004**; amends **ADR-0013**\n', part],
    ['# T (amends ADR-0004)\n', part],
    ['# T\n\nSupersedes: the plan of last spring\n', ['accepted']],
    ['---\nsupersedes: [4]\n---\n# T\n', whole],
    ['---\nsupersedes:\n  - 0004-old.md\n---\n# T\n', whole],
  ])('in the newer record: %j', (newer, expected) => {
    expect(outcome(pair(record('Accepted'), newer))).toEqual(expected);
  });

  test.each([
    ['Accepted\n\nThis may be superseded once the vendor ships version two.', ['accepted']],
    ['Accepted\n\nThe first draft was\nsuperseded during review.', ['accepted']],
    ['Accepted\n\nThe first draft was superseded by a shorter one.', ['accepted']],
    ['Accepted\n\nSuperseded by: none yet', ['accepted']],
    ['Accepted\n\nSuperseded by none', ['accepted']],
    ['Accepted\n\nSuperseded by: N/A (see ADR-15)', ['accepted']],
    ['Accepted, not superseded by ADR-15', ['accepted']],
    ['Accepted. To be superseded by ADR-15.', ['accepted']],
    ['Accepted\n\nSuperseded by ADR-15 if that is approved.', ['accepted']],
    ['Accepted\n\nDeprecated calls stay for a year.\n\nRejected options are below.', ['accepted']],
    ['Accepted\n\nProposed by Ann.', ['accepted']],
    ['已接受，未被 ADR-15 取代', ['accepted']],
    ['Proposed (2026-03-01)\nAccepted (2026-03-09)', ['accepted']],
    ['- 2026-03-09: accepted\n- 2026-03-01: proposed', ['accepted']],
    ['Rejected 1 March 2025\nAccepted 9 May 2026', ['accepted']],
    ['Proposed → Accepted → Deprecated', ['retired']],
    ['Proposed\n\nAccepted by: TBD', ['proposed']],
    ['- [ ] Proposed\n- [x] Accepted\n- [ ] Deprecated\n- [ ] Superseded by ADR-15', ['accepted']],
    ['[ ] Accepted [X] Rejected', ['rejected']],
    ['Proposed | **Accepted** | Deprecated | Superseded by ADR-15', ['accepted']],
    ['~~Accepted~~ Deprecated', ['retired']],
    ['Rejected: too costly', ['rejected']],
    ['Superseded during review', ['retired']],
    ['Accepted\nsuperseded by ADR-15', whole],
    ['Accepted 3 May 2024, superseded by ADR-15', whole],
    ['Superseded on 2024-05-06 by 15', whole],
    ['Accepted for Linux only\n\nSuperseded by: ADR-15', whole],
    ['Accepted. The port was superseded by ADR-15.', part],
    ['Partly superseded', ['accepted', 'null true']],
  ])('the status %j, with either line end', (status, expected) => {
    expect(outcome(pair(record(status)))).toEqual(expected);
    expect(outcome(pair(record(status).replaceAll('\n', '\r\n')))).toEqual(expected);
  });

  test.each([
    'Accepted\n\nThis does not supersede ADR-0004.',
    'Accepted. It doesn’t supersede ADR-4.',
    'Accepted. It supersedes neither ADR-3 nor ADR-4.',
    'Accepted. It might supersede ADR-4.',
    'Accepted\n\nSupersedes: none (it adds to ADR-4)',
    'Superseded by ADR-20; was Proposed\n\nSupersedes ADR-4',
  ])('the newer status %j replaces nothing', (status) => {
    expect(outcome(pair(record('Accepted'), record(status)))).toEqual(['accepted']);
  });

  test.each([
    [record('Proposed'), false],
    ['---\nstatus: "proposed"\n---\n# T\n', false],
    ['# T\n\n**Status:** Draft | **Date:** 2024-05-06\n', false],
    [record('Proposed (2026-03-01)\nAccepted (2026-03-09)'), true],
    [record('- [ ] Proposed\n- [x] Accepted'), true],
    [record('Partly superseded'), true],
    [record('Accepted, for Linux only'), true],
    [record('Amended by ADR-9'), true],
  ])('marked superseded, %j still says whether it held', (text, held) => {
    const marked = pair(markSuperseded(text, { title: 'New', path: '0015-new.md' }));
    expect(outcome(marked)).toEqual(expect.arrayContaining(whole));
    expect(heldOn('2024-06-01', { ...marked, date: '2024-05-06', until: '2025-01-01' })).toBe(held);
  });

  test('a number that two records share retires neither', () => {
    const files = {
      'adr/04-a.md': record('Accepted'),
      'adr/04-b.md': record('Accepted'),
      'adr/05-c.md': record('Supersedes ADR-4'),
    };
    expect(readAll(files).map(({ status }) => status)).toEqual(['accepted', 'accepted', 'accepted']);
  });

  test('a decision holds from its day until its successor’s', () => {
    const decision = { status: 'superseded', date: '2024-05-06T10:00', until: '2024-09-12' };
    const days = ['2024-05-05', '2024-05-06', '2024-09-11', '2024-09-12'];
    expect(days.map((day) => heldOn(day, decision))).toEqual([false, true, true, false]);
  });
});

describe('dates', () => {
  test.each([
    ['2024-05-06 (Proposed); ratified 2024-05-09', '2024-05-06'],
    ['06/05/2024', '2024-05-06'],
    ['5/26/2024', '2024-05-26'],
    ['06.05.2024', '2024-05-06'],
    ['22-10-2024', '2024-10-22'],
    ['11-April-2023', '2023-04-11'],
    ['8 Jun 2024', '2024-06-08'],
    ['Sep 5th, 2023', '2023-09-05'],
    ['January , 2026', '2026-01'],
    ['2024年5月6日', '2024-05-06'],
    ['{YYYY-MM-DD when updated}', undefined],
    ['2024-02-31', undefined],
  ])('%s', (text, date) => expect(findDate(text)?.date).toBe(date));

  test('day and month are settled by the log, the folder or the first commit', () => {
    const log = '## 5/6/2024 - Tea\n\n**Decision:** Yes\n\n## 5/26/2024 - Cake\n\n**Decision:** No\n';
    expect(readDecisions('decisions.md', log)[0].date).toBe('2024-05-06');
    const dated = (hints) => readDecisions('adr/1-tea.md', '# Tea\n\nDate: 05/06/2024\n', hints)[0].date;
    expect(dated({ order: orderOfRecords(['Date: 05/26/2024']) })).toBe('2024-05-06');
    expect(dated({ firstCommitted: '2024-05-07T00:00:00Z' })).toBe('2024-05-06');
    expect(dated({})).toBe('2024-06-05');
  });
});

test('reads a table of decisions and a bullet with fields', () => {
  const log = `| Date | Decision | Why |\n|--|--|--|\n| 2026-01-02 | Brew tea | It is cheap |\n\n- **D2 (2026-01-03):** Bake on\n  Fridays. Not before.\n  - Rejected: Mondays: nobody is in\n`;
  expect(readDecisions('decisions.md', log)).toMatchObject([
    { title: 'Brew tea', date: '2026-01-02', why: 'It is cheap' },
    { title: 'Bake on Fridays.', label: 'D2', rejected: [{ option: 'Mondays', reason: 'nobody is in' }] },
  ]);
});

test.each([
  ['## Decision: Brew tea\n\n## Rationale\n\nIt is cheap.\n', null],
  ['## Decision\n\n*   2026-01-02 10:00:00 - Brew tea\n\n## Rationale\n\nIt is cheap.\n', '2026-01-02T10:00:00'],
  ['## [2026-01-02] - Brew tea\n**Rationale:** It is cheap.\n', '2026-01-02'],
  ['1. **[2026-01-02 10:00]** - Brew tea\n   - Why: It is cheap.\n', '2026-01-02T10:00'],
  [
    '* **[2026-01-02] - Decision:** Brew tea\n    * **Rationale:** It is cheap.\n* **[YYYY-MM-DD] - Decision:** …\n',
    '2026-01-02',
  ],
])('reads the memory bank %j', (log, date) => {
  expect(readDecisions('memory-bank/decisionLog.md', `# Log\n\n${log}`)).toMatchObject([
    { title: 'Brew tea', date, why: 'It is cheap.' },
  ]);
});

test.each([
  ['1. Tea\n2. Coffee', '**Chosen option:** "Option 1" because it is cheap.', ['Coffee']],
  ['### Option A: Tea\n\n### Option B: Coffee\n\n- Bad, because dear', 'We go with Option A.', ['Option B: Coffee']],
  ['- **Tea** - cheap\n- **Coffee** - dear', 'Tea, because it is cheap.', ['Coffee']],
  ['- Tea\n- Coffee', 'Something hot.', []],
])('tells the rejected options in %j', (options, outcome, rejected) => {
  const [reading] = readDecisions(
    'adr/1-a.md',
    `# A\n\n## Considered Options\n\n${options}\n\n## Decision Outcome\n\n${outcome}\n`,
  );
  expect(reading.rejected.map(({ option }) => option)).toEqual(rejected);
});

test('picks the reason out of a crystal’s sentence', () => {
  expect(readRemark('Show the month as a word. Numbers were rejected because they read as dates.', 9)).toMatchObject({
    title: 'Show the month as a word.',
    rejected: [{ option: 'Numbers', reason: 'they read as dates' }],
  });
});

describe('writing', () => {
  const decision = {
    title: 'Queue: use "Postgres", not Redis',
    why: 'one store is enough.\n\nBackups already cover `db/jobs.sql`.',
    date: '2026-03-01',
    context: 'Jobs get lost.',
    consequences: '- Slower above 500 jobs a second.',
    rejected: [
      { option: 'Redis', reason: 'it lost jobs: twice' },
      { option: 'C++', reason: '' },
    ],
    evidence: ['bench/queue.txt, line 4'],
    reviewBy: '2027-01-01',
    recordedAt: '2026-03-01T09:30:00.000Z',
    cites: { 'db/jobs.sql': '0123456789ab' },
    project: 'tide',
    machine: 'Sam’s: laptop',
  };

  test('a record reads back as it was given', () => {
    const text = writeDecision(decision);
    const [reading] = readDecisions('decisions/2026-03-01-queue.md', text);
    expect(reading).toMatchObject({ ...decision, family: 'madr', status: 'accepted' });
    expect(parse(text.split('---')[1]).machine).toBe(decision.machine);
    expect(citationsOf(reading)).toEqual([
      { path: 'bench/queue.txt', certain: true },
      { path: 'db/jobs.sql', certain: false },
    ]);
  });

  test('no text can change the status or swallow a section', () => {
    const pieces = [
      '\n',
      '\n\n',
      '## Status',
      'Rejected',
      '---',
      '```',
      '<!--',
      'Status: rejected',
      'Supersedes: 4',
      'x',
    ];
    const text = fc.array(fc.constantFrom(...pieces)).map((parts) => `a${parts.join('')}`);
    fc.assert(
      fc.property(text, text, text, (title, why, context) => {
        const [reading] = readDecisions('decisions/1-a.md', writeDecision({ ...decision, title, why, context }));
        expect(reading).toMatchObject({ status: 'accepted', evidence: decision.evidence, mentions: [] });
      }),
      { seed: 7 },
    );
  });

  test.each([
    writeDecision(decision),
    sample('adr-tools/doc/adr/0002-keep-scores-in-a-spreadsheet.md').replaceAll('\n', '\r\n'),
    sample('log4brains/docs/adr/20250622-email-the-newsletter.md'),
    sample('adr-table/CLUB-ADR-0004-paint-the-shed-green.md'),
  ])('marking a record superseded changes one line (%#)', (text) => {
    const marked = markSuperseded(text, { title: 'New [one]', path: '0009-new.md' });
    expect(marked.split('\n').filter((line, index) => line !== text.split('\n')[index])).toHaveLength(1);
    expect(readAll({ 'adr/0001-old.md': marked, 'adr/0009-new.md': '# New' })[0].supersededBy).toMatchObject([
      { id: '0009-new.md', partial: false },
    ]);
  });
});

test.each(['[', '*', ' ', 'superseded by ', '1', '|', '`', 'a.', '<!--', '('])('a huge line of %j is read', (unit) => {
  const line = `supersedes ${unit.repeat(130_000 / unit.length)}x`;
  const text = `# ${line}\n\nStatus: ${line}\n\n## Decision\n\nChosen option: ${line}\n\n## Alternatives\n\n- ${line}\n\n## Evidence\n\n${line}`;
  expect(readDecisions('adr/1-a.md', text).flatMap(citationsOf)).toEqual([]);
  expect(readDecisions('decisions.md', `- **D1:** ${line}\n`)).toHaveLength(1);
});
