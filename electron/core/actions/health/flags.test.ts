import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createCore } from '#core/app/core';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { updateOwnFacts } from '#core/model/projects/registry';
import { scratchMemory } from '#core/testing/scratch';
import { INDEX_VERSION } from '#core/base/cache';
import { loadFlags } from './flags';

const DAY = 86_400_000;

/** The kinds of flag on each flagged entry, by its text. */
async function flagged({ context }) {
  const snapshot = await readSnapshot(context);
  const flags = await loadFlags(context, snapshot);
  return Object.fromEntries(
    snapshot.entries().flatMap(({ id, text }) =>
      flags.has(id)
        ? [
            [
              text,
              flags
                .get(id)
                .map(({ kind }) => kind)
                .join(),
            ],
          ]
        : [],
    ),
  );
}

const idOf = async ({ context }, start) =>
  (await readSnapshot(context)).entries().find(({ text }) => text.startsWith(start)).id;
const dayIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

test('a pair says why and names the other, and "keep both" holds until one of them changes', async () => {
  const memory = scratchMemory({
    'AGENTS.md': '- Install packages with yarn.\n',
    'personal/me.md': '# Me\n\n- Install packages with pnpm.\n',
  });
  const ids = [await idOf(memory, 'Install packages with yarn'), await idOf(memory, 'Install packages with pnpm')];
  expect((await loadFlags(memory.context, await readSnapshot(memory.context))).get(ids[0])).toEqual([
    {
      kind: 'contradiction',
      other: ids[1],
      message: 'Disagrees with personal/me.md, line 3: one chooses “pnpm” and the other “yarn”.',
      quote: 'yarn',
      confidence: 0.6,
    },
  ]);
  await memory.call('curate.keepBoth', { ids });
  expect(await flagged(memory)).toEqual({});
  memory.commit({ 'AGENTS.md': '- Install packages with npm.\n' });
  expect(Object.values(await flagged(memory))).toEqual(['contradiction', 'contradiction']);
});

test('journals, skills, decisions and an index line with its topic are left out', async () => {
  const text = '- Sign every release tag until 2020-01-01.\n';
  const memory = scratchMemory({
    'memory/2026-01-01.md': text + text,
    'skills/tag/SKILL.md': text + text,
    'decisions/0001-tags.md': `# 1. Tags\n\n## Status\n\nAccepted\n\n## Decision\n\n${text}`,
    'memory/MEMORY.md': '- [Small commits](feedback_small.md) — keep commits small\n',
    'memory/feedback_small.md': '---\nname: small\ndescription: x\ntype: feedback\n---\nKeep commits small.\n',
  });
  expect(await flagged(memory)).toEqual({});
  await memory.call('health.setChecks', { skills: true });
  expect(Object.values(await flagged(memory))).toEqual(['expired,duplicate']);
});

test('age counts from when review began, and a confirmation, a pin or a later review date answers it', async () => {
  const memory = scratchMemory({ 'AGENTS.md': '- Alpha one.\n- Beta two.\n- Gamma three.\n- Delta four.\n' });
  memory.clock.offsetMs = 900 * DAY;
  await memory.call('curate.pin', { ids: [await idOf(memory, 'Alpha')] });
  expect(await flagged(memory)).toEqual({});
  memory.clock.offsetMs += 200 * DAY;
  await memory.call('curate.confirm', { ids: [await idOf(memory, 'Beta')] });
  await memory.call('curate.schedule', { id: await idOf(memory, 'Gamma'), reviewBy: dayIn(1110) });
  expect(await flagged(memory)).toEqual({ 'Delta four.': 'unconfirmed' });
  memory.clock.offsetMs += 20 * DAY;
  expect(await flagged(memory)).toEqual({ 'Gamma three.': 'unconfirmed', 'Delta four.': 'unconfirmed' });
  expect(await memory.call('memory.status', {})).toMatchObject({ entries: 4, flagged: 0 });
});

test('deadlines pass, relative ones counted from the writing, and the person has the last word', async () => {
  const memory = scratchMemory({ 'AGENTS.md': `- On call this week.\n- Frozen until ${dayIn(5)}.\n- Likes tea.\n` });
  expect(await flagged(memory)).toEqual({});
  await memory.call('curate.schedule', { id: await idOf(memory, 'Likes'), expires: dayIn(3) });
  memory.clock.offsetMs = 10 * DAY;
  expect(Object.values(await flagged(memory))).toEqual(['expired', 'expired', 'expired']);
  await memory.call('curate.confirm', { ids: [await idOf(memory, 'On call')] });
  await memory.call('curate.schedule', { id: await idOf(memory, 'Frozen'), expires: dayIn(30) });
  expect(await flagged(memory)).toEqual({ 'Likes tea.': 'expired' });
});

test('dead links, imports and wiki links are flagged as their targets come and go', async () => {
  const memory = scratchMemory({
    'AGENTS.md':
      '- Read [voice](personal/my%20voice.md#tone).\n- @personal/gone.md\n- Ask [[tide_table]].\n- Open [[By Name]].\n- Edit `src/app.ts` first.\n',
    'personal/my voice.md': '- Plain.\n',
    'tide-table.md': '- High.\n',
    'other.md': '---\nname: by-name\n---\n- Low.\n',
  });
  expect(await flagged(memory)).toEqual({ '@personal/gone.md': 'dead-reference' });
  memory.commit({ 'personal/gone.md': '- Back.\n', 'personal/my voice.md': null, 'tide-table.md': null });
  expect(Object.keys(await flagged(memory))).toEqual([
    'Read [voice](personal/my%20voice.md#tone).',
    'Ask [[tide_table]].',
  ]);
});

test('paths and commits are checked only in a project that is on this machine', async () => {
  const project = scratchMemory({ 'web/src/app.ts': '' });
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { cwd: project.folder, encoding: 'utf8' }).trim();
  const notes = [
    'Starts in `src/app.ts`.',
    'Routes are in `src/routes.ts`.',
    'Bundles land in `dist/app.js`.',
    `Born in commit ${commit}.`,
    'Leak fixed in 1a2b3c4d.',
  ];
  const memory = scratchMemory({ 'projects/site/notes.md': notes.map((note) => `- ${note}\n`).join('') });
  expect(await flagged(memory)).toEqual({});
  updateOwnFacts(memory.environment, memory.folder, 'site', { folders: [project.folder] });
  expect(Object.keys(await flagged(memory))).toEqual([notes[1], notes[4]]);
});

test('citing a superseded decision is flagged, unless the successor is cited too', async () => {
  const record = (title, status) => `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\nDo so.\n`;
  const memory = scratchMemory({
    'decisions/0001-paper.md': record('1. Paper', 'Superseded by [2. Sheet](0002-sheet.md)'),
    'decisions/0002-sheet.md': record('2. Sheet', 'Accepted'),
    'AGENTS.md':
      '- Scores follow ADR-0001.\n- Read [this](decisions/0001-paper.md).\n- ADR 2 replaced ADR 1.\n- Columns are in ADR-0002.\n',
  });
  expect(await flagged(memory)).toEqual({
    'Scores follow ADR-0001.': 'superseded',
    'Read [this](decisions/0001-paper.md).': 'superseded',
  });
});

test('a stored index that is stale or damaged gives the same flags as a fresh one', async () => {
  const memory = scratchMemory({
    'a.md': '## Python\n\n- Max line length is 88.\n- Sign tags.\n',
    'b.md': '## Java\n\n- Max line length is 120.\n',
    'c.md': '- Sign tags!\n',
  });
  const inNewProcess = () =>
    flagged({ context: createCore({ environment: { ...memory.environment }, host: 'cli' }).context() });
  expect(Object.keys(await inNewProcess())).toEqual(['Sign tags.', 'Sign tags!']);
  memory.commit({ 'b.md': '## Python\n\n- Max line length is 120.\n', 'c.md': null });
  const expected = { 'Max line length is 88.': 'contradiction', 'Max line length is 120.': 'contradiction' };
  expect(await inNewProcess()).toEqual(expected);
  const { cache } = (await readSnapshot(memory.context)).memory.folders;
  for (const name of ['survey', 'signatures']) {
    const file = path.join(cache, INDEX_VERSION, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').slice(0, -9));
  }
  expect(await inNewProcess()).toEqual(expected);
  expect(memory.git('status', '--porcelain')).toBe('');
});
