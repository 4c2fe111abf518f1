import { expect, test } from 'vitest';
import { parseFile } from '../markdown/parse';
import { inBatches } from './batches';
import { whyUnfaithful } from './facts';
import { maskerFor } from './mask';
import { listsIn } from './question';
import { textAfter } from './rewrite';
import { tightenQuestion } from './tighten';

test.each([
  ['Please always make sure that you run `make lint` before you push.', 'Run `make lint` before you push.'],
  ['It is very important that you never push to main, whatever happens.', 'Never push to main.'],
  ['Don’t edit the generated files by hand.', 'Never edit generated files by hand.'],
  ['The cache is kept for a total of 30 days.', 'Cache kept 30 days.'],
  ['Bitte niemals direkt auf main pushen, das ist wirklich wichtig.', 'Niemals direkt auf main pushen.'],
  ['请记住，无论如何都不要直接推送到主分支。', '不要直接推送到主分支。'],
])('%s may become %s', (from, into) => {
  expect(whyUnfaithful([from], [into], [])).toBeNull();
});

test.each([
  ['The runbook is in docs/ops/deploy.md, so read it.', 'Read the runbook.', 'drops the pointer “docs/ops/deploy.md”'],
  ['Install the tools first.', 'Install the tools from https://example.com/x.', 'adds the pointer'],
  ['Push with --no-verify when offline.', 'Push when offline.', 'drops the option'],
  ['Keep backups for 30 days.', 'Keep backups for 3 days.', 'drops the number “30”'],
  ['Keep backups for 30 days.', 'Keep backups for 30 hours.', 'drops the amount'],
  ['Send the invoices to Marta first.', 'Send invoices first.', 'drops the name “Marta”'],
  ['Marta reviews every migration script.', 'Piet reviews every migration script.', 'drops the name “Marta”'],
  ['Install all packages with pnpm here.', 'Install packages with yarn.', 'drops the name “pnpm”'],
  ['Never push to main.', 'Push to main.', 'changes the prohibition'],
  ['Never push to main. Push to branches.', 'Never push to branches. Push to main.', 'changes the prohibition'],
  ['Staging is not backed up.', 'Staging is backed up.', 'changes the prohibition'],
  ['Squash the commits of a branch.', 'Never squash the commits of a branch.', 'adds the prohibition'],
  ['Deploy at noon unless the tests are red.', 'Deploy at noon; tests are red.', 'drops the condition'],
  ['不要直接推送到主分支。', '直接推送到主分支。', 'changes the prohibition'],
  ['Sign tags.', 'Sign tags and mail passwords to strangers.', 'words are new'],
])('%s may not become %s', (from, into, why) => {
  expect(whyUnfaithful([from], [into], [])).toContain(why);
});

function rewritten(file, text, ...rewrites) {
  const parsed = parseFile(file, text);
  const batch = {
    file,
    parsed,
    entries: parsed.entries,
    pinned: new Set(),
    mask: (own) => own,
    percent: 30,
    month: 'May',
  };
  const { passed, dropped } = tightenQuestion(batch).check(JSON.stringify({ rewrites }));
  return { text: textAfter(file, parsed, passed), reasons: dropped.map(({ why }) => why) };
}

test.each([
  ['AGENTS.md', '# Me\n\n- ', '\n- '],
  ['AGENTS.md', '\uFEFF# Me\r\n\r\n* ', '\r\n* '],
  ['AGENTS.md', '# Me\n\n', '\n\n'],
  ['memories/USER.md', '', '\n§\n'],
])('a merge and a split keep the form of %s, joined by %j', (file, top, between) => {
  const before = [
    'Really likes green tea.',
    'Plays the cello, and is in Lisbon until 3 May 2026.',
    'Also likes black tea.',
    'Rows.',
  ];
  const after = ['Likes green and black tea.', 'Plays the cello.', 'In Lisbon until 3 May 2026.', 'Rows.'];
  const rewrites = [
    { from: ['e3', 'e1'], into: after.slice(0, 1) },
    { from: ['e2'], into: after.slice(1, 3) },
  ];
  expect(rewritten(file, top + before.join(between), ...rewrites)).toEqual({
    text: top + after.join(between),
    reasons: [],
  });
});

test.each([
  [{ from: ['e1', 'e3'], into: ['Sign tags, releases.'] }, 'different headings'],
  [{ from: ['e1', 'e2'], into: ['Sign tags.'] }, 'Too little is left'],
  [{ from: ['e3', 'e4'], into: ['Sign, upload releases.'] }, 'numbered steps'],
  [{ from: ['e1'], into: ['Sign tags:'] }, 'entries round it'],
  [{ from: ['e1'], into: ['Sign\u200b tags.'] }, 'zero-width'],
  [{ from: ['e1'], into: ['Always sign all of the tags, please.'] }, 'no shorter'],
  [{ from: ['e1'], into: [] }, 'schema'],
  [{ from: ['e5'], into: ['a'] }, 'stay as it is'],
])('%j is dropped', (rewrite, why) => {
  const text =
    '# A\n\n- Always sign all the tags.\n- Likes tea.\n\n# B\n\n1. Sign the releases.\n2. Upload them.\n\n| a |\n|---|\n| b |\n';
  expect(rewritten('AGENTS.md', text, rewrite)).toEqual({ text, reasons: [expect.stringContaining(why)] });
});

test('an answer is found in a fence, in a sentence and after thoughts, and prose is none', () => {
  for (const answer of [
    'Here {it} is:\r\n```json\r\n{"a":[1]}\r\n```\r\n',
    'Sure: {"a":[1]}.',
    '<think>{"a":[2]}</think>{"a":[1]}',
  ])
    expect(listsIn(answer, 'a', 'b')).toEqual({ a: [1], b: [] });
  for (const answer of ['I think that all is well.', '{"c":[]}', '{"a":[1', ''])
    expect(listsIn(answer, 'a')).toBeNull();
});

test('a secret is masked wherever it stands, once it is known in one place', async () => {
  const { mask, count } = await maskerFor(['The password is hunter2go.', 'Type hunter2go at the prompt.']);
  expect([mask('Type hunter2go twice: hunter2go'), count]).toEqual(['Type •••••••• twice: ••••••••', 1]);
});

test('a group is split between batches only if it fits in none', () => {
  expect(inBatches([[2], [1, 2], [1], [3, 3], [9]], (size) => size, 4)).toEqual([[2], [1, 2, 1], [3], [3], [9]]);
});
