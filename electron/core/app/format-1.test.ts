import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { foldersOfMemory } from '#core/base/machine';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { scratchMemory } from '#core/testing/scratch';

const fixture = 'e2e/fixtures/format-1';

/** The fixture is what users have stored. When a test here fails, mend the reader or migrate; never change the fixture. */
function released() {
  const memory = scratchMemory();
  execFileSync('git', ['fast-import', '--quiet'], {
    cwd: memory.folder,
    input: fs.readFileSync(`${fixture}/history.fast-import`),
  });
  memory.git('reset', '--hard');
  const { data, config } = foldersOfMemory(memory.environment, memory.folder);
  fs.cpSync(`${fixture}/machine-data`, data, { recursive: true });
  fs.cpSync(`${fixture}/machine-config`, config, { recursive: true });
  memory.clock.offsetMs = Date.parse('2026-12-26T12:00:00Z') - Date.now();
  return memory;
}

test('a memory in format 1 opens whole', async () => {
  const { call, context, git } = released();
  expect(await call('memory.status', {})).toMatchObject({
    queue: 4,
    readOnly: null,
    problems: [],
    budgets: [{ limit: 1375 }, { file: 'personal/my-voice.md', limit: 400 }],
  });
  const { ledger } = await readSnapshot(context);
  expect([...new Set(ledger.events.map(({ kind }) => kind))].sort().join(' ')).toBe(
    'begin configure confirm decide edit file journal-mark keep-both merge pin project promote prune remember restore run-end run-start schedule start supersede undo unpin verdict',
  );

  const queue = await call('review.queue', {});
  expect(queue.map(({ kind, local, changes }) => [kind, local ?? false, ...changes.map(({ after }) => after)])).toEqual(
    [
      ['proposal', false, 'Weigh the hives at dusk.'],
      ['proposal', false, 'Prefer the short word.', 'Name the source.'],
      ['proposal', true, 'two\n'],
      ['commit', false, 'Write dates in full.'],
    ],
  );
  expect(
    (await call('review.verdicts', { only: 'rejections' })).map(({ reason, changes }) => [
      reason,
      changes.at(-1).after,
    ]),
  ).toEqual([
    ['Wrong', 'Never run the tests.'],
    ['No puns', 'Sign off with a pun.'],
  ]);
  expect(await call('review.policies', {})).toEqual(['notes']);
  expect((await call('curate.compost', {})).map(({ text, why, successorText }) => [text, why, successorText])).toEqual([
    ['End on a question.', 'No longer so', null],
    ['Install packages with yarn.', 'Moved in March', 'Install packages with pnpm.'],
    ['Never run the tests.', 'Wrong', null],
  ]);

  const entries = await call('garden.entries', {});
  const detail = (text) => call('garden.entry', { id: entries.find((entry) => entry.text === text).id });
  expect(entries.flatMap(({ text, flags }) => flags.map(({ kind }) => [text, kind]))).toEqual([
    ['Deploy on Tuesdays.', 'expired'],
  ]);
  expect([(await detail('Open with the main point.')).pinned, (await detail('Prefer the plain word.')).pinned]).toEqual(
    [true, false],
  );

  expect((await call('decisions.list', {})).map(({ title, status }) => [title, status])).toEqual([
    ['Store weights in Parquet', 'accepted'],
    ['Store weights in CSV', 'superseded'],
  ]);
  const { text } = await call('journal.resume', { project: 'hive-log' });
  expect(text).toMatch(/Weights are logged.*drifts in the cold.*Parquet.*Bluetooth/s);
  expect(text).not.toMatch(/Calibrate|Buy a cable|in CSV/);
  expect((await call('journal.resume', { project: 'day-job' })).text).toContain('Private work');
  expect(JSON.stringify(await call('journal.timeline', { kinds: ['run'], status: 'completed' }))).toContain(
    'Check the scale',
  );
  expect(git('status', '--porcelain')).toBe('');
});

test('its proposals still apply, its compost restores and its actions undo', async () => {
  const { call, read, context } = released();
  await call('review.approve', { ids: [(await call('review.queue', {}))[1].id] });
  await call('curate.restore', { id: (await call('curate.compost', {}))[0].id });
  expect(read('personal/my-voice.md')).toBe(
    '# My voice\n\n- Open with the main point.\n- Prefer the short word.\n- End on a question.\n- Use SI units.\n\n## Facts\n\n- Name the source.\n',
  );
  await call('memory.undo', { event: (await readSnapshot(context)).ledger.activeEvents('supersede')[0].id });
  expect(read('personal/working-style.md')).toContain('with yarn.');
});
