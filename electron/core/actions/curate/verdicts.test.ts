import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

const ROWS = Array.from({ length: 20 }, (_, day) => `| 2024-03-${day + 10} | Glazed batch ${day} |\r\n`);
const HEAD = '| Date | Work |\r\n|---|---|\r\n';
const TOP = '# Studio\r\n\r\n## Rules\r\n\r\n- Wear gloves.\r\n\r\n';
const BOTTOM = `## Orders\r\n\r\n${HEAD}| soon | Mugs |\r\n`;
const withLog = (rows) => `${TOP}## History\r\n\r\n### Spring\r\n\r\n${HEAD}${rows.join('')}\r\n${BOTTOM}`;

function garden(files = { 'AGENTS.md': withLog(ROWS) }) {
  const memory = scratchMemory(files);
  const idsOf = async (words) =>
    (await memory.call('garden.entries', {})).filter(({ text }) => text.includes(words)).map(({ id }) => id);
  return { ...memory, idsOf };
}

test.each([
  ['curate.archive', {}],
  ['curate.prune', { tidy: true }],
])('%s leaves no empty frame, shrinks the brief as promised, and is undone to the byte', async (method, options) => {
  const { call, idsOf, read, git } = garden();
  const ids = await idsOf('Glazed');
  const { before, after } = await call('garden.briefPreview', { ids });
  await call(method, { ids, ...options });
  expect(read('AGENTS.md')).toBe(TOP + BOTTOM);
  expect([after < before, (await call('garden.pruneCandidates', {})).brief.tokens]).toEqual([true, after]);
  expect([git('rev-list', '--count', 'HEAD').trim(), await call('review.queue', {})]).toEqual(['2', []]);
  await call('memory.undo', {});
  expect([read('AGENTS.md'), git('ls-files', '*.md').trim()]).toEqual([withLog(ROWS), 'AGENTS.md']);
});

test('an archive keeps the headings and the table head, and is not archived again', async () => {
  const { call, idsOf, read } = garden();
  const { archives } = await call('curate.archive', { ids: await idsOf('Glazed') });
  expect(archives.map(read)).toEqual([`# Studio\r\n\r\n## History\r\n\r\n### Spring\r\n\r\n${HEAD}${ROWS.join('')}`]);
  await expect(call('curate.archive', { ids: await idsOf('Glazed') })).rejects.toMatchObject({ code: 'no-change' });
});

test('archiving an uncommitted entry publishes none of it', async () => {
  const { call, idsOf, write, read, git } = garden({ 'AGENTS.md': '- Wear gloves.\n' });
  write({ 'AGENTS.md': '- Wear gloves.\n- A private zebra.\n' });
  await call('curate.archive', { ids: await idsOf('zebra') });
  expect([read('AGENTS-archive.md').includes('zebra'), git('log', '-p').includes('zebra')]).toEqual([true, false]);
});

test('a row comes back from the compost under its headings and table head, once each', async () => {
  const { call, idsOf, read } = garden();
  const ids = await idsOf('Glazed');
  await call('curate.prune', { ids, tidy: true });
  await call('curate.restore', { id: ids[10] });
  await call('curate.restore', { id: ids[11] });
  expect(read('AGENTS.md')).toBe(withLog(ROWS.slice(10, 12)));
});

test('it does so too when they left later, with the last of the other rows', async () => {
  const { call, idsOf, read } = garden();
  const [first, ...others] = await idsOf('Glazed');
  await call('curate.prune', { ids: [first], tidy: true });
  await call('curate.prune', { ids: others, tidy: true });
  await call('curate.restore', { id: first });
  expect(read('AGENTS.md')).toBe(withLog(ROWS.slice(0, 1)));
});

test.each(['Keep each commit to one change.', 'Keep every commit to one change.', 'One change a commit.'])(
  'a global rule that is merged with its copy in a project stays global: %s',
  async (text) => {
    const { call, idsOf, read } = garden({
      'AGENTS.md': '- Keep each commit to one change.\n',
      'projects/shop/notes.md': '- Keep every commit to one change.\n- Built with Astro.\n',
    });
    const ids = [...(await idsOf('every')), ...(await idsOf('each'))];
    expect(await call('curate.mergeTarget', { ids, with: text })).toBe('AGENTS.md');
    await call('curate.supersede', { ids, with: text });
    expect(['AGENTS.md', 'projects/shop/notes.md'].map(read)).toEqual([`- ${text}\n`, '- Built with Astro.\n']);
  },
);
