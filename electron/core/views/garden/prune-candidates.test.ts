import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const outline = ({ first }) => first.map(({ kinds, entries }) => [kinds.join(), ...entries.map(({ text }) => text)]);
const SHORT = 'The freeze lasts until 2024-04-01.';
const LONG = 'The office by the harbour and its canteen are closed until 5 January 2020.';
const LONGEST = 'The second lift in the north wing of the old warehouse is out of order until 9 March 2021.';
const RULE = 'Keep each commit to one change.';

test('what saves most in every session comes first, and kinds and files gather their entries', async () => {
  const { call } = scratchMemory({
    'AGENTS.md': `- ${SHORT}\n- ${LONG}\n`,
    'projects/shop/notes.md': `- ${LONGEST}\n`,
  });
  const list = async (input) => outline(await call('garden.pruneCandidates', input));
  expect(await list({})).toEqual([LONG, SHORT, LONGEST].map((text) => ['expired', text]));
  expect(await list({ by: 'kind' })).toEqual([['expired', SHORT, LONG, LONGEST]]);
  expect(await list({ by: 'file' })).toEqual([
    ['expired', SHORT, LONG],
    ['expired', LONGEST],
  ]);
  expect(await list({ by: 'kind', file: 'projects/shop/notes.md' })).toEqual([['expired', LONGEST]]);
});

test('a contradiction is listed once under its older side, and in no group', async () => {
  const { call, write, git, commit } = scratchMemory();
  write({ 'AGENTS.md': '- The service runs on Node 18.\n' });
  git('add', '--all');
  git('commit', '-m', 'Notes', '--date=2024-03-01T12:00:00');
  commit({ 'AGENTS.md': '- The service runs on Node 22.\n- The service runs on Node 18.\n' });
  expect(outline(await call('garden.pruneCandidates', {}))).toEqual([
    ['contradiction', 'The service runs on Node 18.'],
  ]);
  expect((await call('garden.pruneCandidates', { by: 'file' })).total).toBe(0);
});

const copies = () =>
  scratchMemory({
    'AGENTS.md': `- ${RULE}\n- Be brief.\n- ${RULE}\n`,
    'projects/shop/notes.md': `- Built with Astro.\n- ${RULE}\n`,
  });

test('pruning every duplicate leaves one copy, in the global file', async () => {
  const { call } = copies();
  const { first } = await call('garden.pruneCandidates', { by: 'kind' });
  await call('curate.prune', { ids: first[0].ids, tidy: true });
  const left = (await call('garden.entries', {})).filter(({ text }) => text === RULE);
  expect(left.map(({ file }) => file)).toEqual(['AGENTS.md']);
});

test('keeping the spare copies clears the flags of the copies that they repeat', async () => {
  const { call } = copies();
  const { first } = await call('garden.pruneCandidates', { by: 'kind' });
  await call('curate.keep', { ids: first[0].ids });
  expect((await call('memory.status', {})).flagged).toBe(0);
  await call('memory.undo', {});
  expect((await call('memory.status', {})).flagged).toBe(3);
});

test('a finished section with its subsections is one item, and so is a log', async () => {
  const { call, write, git } = scratchMemory();
  write({
    'AGENTS.md': [
      '# Studio',
      '## Completed\n\n- The shelf for glazes\n\n### Kiln\n\n- New elements and a new lid',
      '## Rules\n\n- Always wear gloves.',
      '## Log\n\n| Date | Work |\n|---|---|\n| 2024-03-10 | Glazed the mugs |\n| 2024-03-11 | Fired the bowls |\n',
    ].join('\n\n'),
  });
  git('add', '--all');
  git('commit', '-m', 'Notes', '--date=2024-03-12T12:00:00');
  expect(outline(await call('garden.pruneCandidates', {}))).toEqual([
    ['log', '| 2024-03-10 | Glazed the mugs |', '| 2024-03-11 | Fired the bowls |'],
    ['finished', 'The shelf for glazes', 'New elements and a new lid'],
  ]);
});
