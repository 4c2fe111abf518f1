import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { writeCheckpoint } from '#core/model/records/write-record';
import { startRun } from '#core/actions/journal/runs';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { resolveProject } from '#core/model/projects/resolve';
import { scratchMemory } from '#core/testing/scratch';

const kindsOf = (hits) => hits.map(({ kind }) => kind).sort();

test('finds every kind, with retired text only on request and nothing unsettled for an agent', async () => {
  const { call, context, environment, folder } = scratchMemory({
    'notes.md': '# Notes\n\n- Otters sleep afloat.\n- Otters fear the ferry.\n',
    'memory/2026-03-04.md': '- Saw an otter.\n',
  });
  const project = resolveProject(environment, folder, { name: 'cove', by: 'person' });
  const [live, old] = (await readSnapshot(context)).entries();
  await call('curate.prune', { ids: [old.id] });
  await call('review.propose', { changes: [{ file: 'notes.md', add: 'Otters hold hands.' }], why: 'Seen' });
  await call('decisions.record', { title: 'Count at dawn', why: 'light', rejected: ['Dusk: otters hide'] });
  await writeCheckpoint(environment, folder, project, { focus: 'Counting', lines: { 'dead-end': ['Otter bait'] } });
  startRun(environment, folder, project, { title: 'Import otter sightings' });

  const hits = await call('search.find', { words: 'otter' });
  expect(kindsOf(hits)).toEqual(['checkpoint', 'decision', 'entry', 'note', 'proposal', 'run']);
  expect(hits.find(({ kind }) => kind === 'entry')).toMatchObject({
    id: live.id,
    file: 'notes.md',
    line: 3,
    text: live.text,
  });
  expect(await call('search.find', { words: 'ferry' })).toEqual([]);
  expect(await call('search.find', { words: 'fery', all: true })).toMatchObject([
    { kind: 'compost', id: old.id, text: old.text },
  ]);
  const forAgent = await createCore({ environment, host: 'mcp' }).call('search.find', { words: 'otter' });
  expect(kindsOf(forAgent)).not.toContain('proposal');
});

test('follows edits at once, masks secrets, and outlives a damaged cache', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.md`, `- Note ${index}.\n`]));
  const { call, write, context, environment } = scratchMemory(files);
  expect(await call('search.find', { words: 'heron' })).toEqual([]);
  const token = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'}`;
  write({ '7.md': `- Note.\n- The heron’s token is ${token}\n` });
  const { cache } = (await readSnapshot(context)).memory.folders;
  const afresh = (words) => createCore({ environment: { ...environment }, host: 'cli' }).call('search.find', { words });
  expect(await afresh('heron')).toMatchObject([{ file: '7.md', line: 2 }]);
  expect(JSON.stringify(await call('search.find', { words: 'heron' }))).not.toContain(token);
  for (const damage of ['[["7.md"', '{}', '[[1],null]']) {
    for (const name of fs.readdirSync(cache).filter((each) => /^(search|decisions)/.test(each)))
      fs.writeFileSync(path.join(cache, name), damage);
    expect(await afresh('heron')).toHaveLength(1);
  }
});
