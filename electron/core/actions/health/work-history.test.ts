import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

/** Commits files as on a day of 2026. */
function commitOn(memory, day, files) {
  memory.write(files);
  memory.git('add', '-A');
  memory.git('commit', '-m', 'Notes', `--date=2026-${day}T12:00:00Z`);
}

async function flagsIn(memory) {
  const entries = await memory.call('garden.entries', {});
  const textOf = (id) => entries.find((entry) => entry.id === id)?.text;
  return entries.flatMap(({ text, flags }) => flags.map((flag) => ({ ...flag, text, other: textOf(flag.other) })));
}

test('an entry is overtaken by a later removal, until the name is used again', async () => {
  const memory = scratchMemory();
  commitOn(memory, '01-05', { 'AGENTS.md': '- `Carousel.tsx` draws the slides.\n' });
  commitOn(memory, '02-05', { 'personal/site.md': '- The carousel was removed.\n' });
  expect(await flagsIn(memory)).toMatchObject([
    { kind: 'overtaken', quote: 'Carousel.tsx', other: 'The carousel was removed.' },
  ]);
  commitOn(memory, '03-05', { 'personal/shop.md': '- Product photos go through `Carousel.tsx`.\n' });
  expect(await flagsIn(memory)).toEqual([]);
});

test('a plan is overtaken by its delivery, and a focus by a newer one', async () => {
  const memory = scratchMemory();
  const before = '## Next steps\n\n- Offline mode for invoices\n\n## Work\n\n- Current focus: billing\n';
  commitOn(memory, '01-05', { 'AGENTS.md': before });
  const after =
    '- Current focus: search\n\n## Invoices offline mode (implemented)\n\n- Drafts wait in a local store.\n';
  commitOn(memory, '01-09', { 'AGENTS.md': before + after });
  expect((await flagsIn(memory)).filter(({ kind }) => kind === 'overtaken')).toMatchObject([
    { text: 'Offline mode for invoices', other: 'Drafts wait in a local store.' },
    { text: 'Current focus: billing', other: 'Current focus: search' },
  ]);
});

test('a state of work is stale only once it is old, and `keep` dismisses the flag until the text changes', async () => {
  const memory = scratchMemory();
  commitOn(memory, '01-05', { 'AGENTS.md': '- The tax export is in progress.\n' });
  memory.write({ 'personal/now.md': '- A kitchen repair is under way.\n' });
  expect(await flagsIn(memory)).toMatchObject([{ kind: 'snapshot', quote: 'in progress' }]);

  commitOn(memory, '01-06', { 'personal/now.md': '- [x] Paint the hall\n', 'AGENTS.md': '- Likes tea.\n' });
  const ticked = (await memory.call('garden.entries', {})).find(({ flags }) => flags.length > 0);
  await memory.call('curate.keep', { ids: [ticked.id] });
  expect(await flagsIn(memory)).toEqual([]);
  memory.write({ 'personal/now.md': '- [x] Paint the hall and the stairs\n' });
  expect(await flagsIn(memory)).toMatchObject([{ kind: 'finished' }]);
});

test('a bare file name is dead if the memory had it or sends its reader there, and a move is followed', async () => {
  const memory = scratchMemory();
  const index = [
    'See `round3.md` for more.',
    'Taxes are in **taxes.md**.',
    'Projects have a `plan.md`.',
    'See `README.md`.',
  ];
  commitOn(memory, '01-05', {
    'AGENTS.md': index.map((line) => `- ${line}\n`).join(''),
    'personal/taxes.md': '- The return is filed jointly, through the accountant.\n',
  });
  memory.git('mv', 'personal/taxes.md', 'personal/money.md');
  commitOn(memory, '01-06', {});
  expect(await flagsIn(memory)).toMatchObject([
    { kind: 'dead-reference', reference: 'round3.md', quote: 'round3.md' },
    { kind: 'dead-reference', reference: 'taxes.md', movedTo: 'personal/money.md' },
  ]);
});

test('an entry stays overtaken when the news that overtook it is archived', async () => {
  const memory = scratchMemory();
  commitOn(memory, '01-05', { 'AGENTS.md': '- `Carousel.tsx` draws the slides.\n- The carousel was removed.\n' });
  const [, news] = await memory.call('garden.entries', {});
  await memory.call('curate.archive', { ids: [news.id] });
  expect(await flagsIn(memory)).toMatchObject([{ kind: 'overtaken', other: 'The carousel was removed.' }]);
});
