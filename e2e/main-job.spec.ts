import fs from 'node:fs';
import path from 'node:path';
import { root } from '../electron/launch/checkout.mjs';
import { approveAndUndo } from './harness/approval';
import { expect, test } from './harness/test';

for (const git of ['with', 'without']) {
  test(`on the demo, ${git} git: see the garden, approve a proposal, undo it`, async ({ home, open }) => {
    if (git === 'without') home.removeGit();
    await home.demo();
    const page = await open();
    await expect(page.getByText('my-voice.md').first()).toBeVisible();
    await approveAndUndo(page, home, { file: 'personal/about-me.md' });
  });
}

test('on a real memory: see the garden, approve a proposal, undo it', { tag: '@long' }, async ({ home, open }) => {
  const bundle = path.join(root, '../shared/corpus/dotagents.bundle');
  test.skip(!fs.existsSync(bundle), 'The corpus is not beside the checkout.');
  home.clone(bundle);
  const page = await open();
  await expect(page.getByText('AGENTS.md').first()).toBeVisible();
  expect(home.git('status', '--porcelain', '--ignored')).toBe('');
  console.log(`The proposal reached the window in ${Math.round(await approveAndUndo(page, home))} ms.`);
});
