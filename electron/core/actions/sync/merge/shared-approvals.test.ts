import { expect, test } from 'vitest';
import { list } from '../testing/network';
import { DATES, TABS, TEA, twoMachines } from '../testing/two-machines';

const RULE = 'Reads mail after lunch';

/** Both machines approve one proposal. The laptop has renamed its file before. */
async function approvedTwice() {
  const { laptop, desktop } = twoMachines();
  const { id } = await laptop.call('review.propose', { changes: [{ file: 'a.md', add: RULE }], why: 'Seen twice' });
  await laptop.sync();
  await desktop.sync();
  await laptop.call('files.rename', { file: 'a.md', to: 'b.md' });
  for (const machine of [laptop, desktop]) await machine.call('review.approve', { ids: [id] });
  const edit = async (machine, text) => machine.call('curate.edit', { id: await machine.idOf(RULE), text });
  return { laptop, desktop, edit };
}

test('an approval in a renamed file does not bring back the wording that the other machine replaced', async () => {
  const { laptop, desktop, edit } = await approvedTwice();
  await edit(desktop, `${RULE} only`);
  await desktop.sync();
  await laptop.sync();
  expect(laptop.read('b.md')).toBe(list(TEA, TABS, DATES, `${RULE} only`));
});

test('an approved entry that one machine edits and the other prunes is a conflict', async () => {
  const { laptop, desktop, edit } = await approvedTwice();
  await edit(desktop, `${RULE} only`);
  await laptop.call('curate.prune', { ids: [await laptop.idOf(RULE)] });
  await desktop.sync();
  await expect(laptop.sync()).rejects.toMatchObject({ code: 'conflict' });
  expect(await laptop.call('sync.conflicts', {})).toMatchObject([{ base: RULE, mine: null, theirs: `${RULE} only` }]);
});
