// Makes the manual's pictures, all from the demo.
import fs from 'node:fs';
import path from 'node:path';
import { buildIfNeeded, root } from '../../electron/launch/checkout.mjs';
import { createHome } from '../harness/home';
import { go } from '../harness/page';
import { capture, withApp } from './camera';

buildIfNeeded();
const home = createHome();
const picture = (name: string) => path.join(root, `docs/images/${name}.png`);
try {
  // Nothing that is installed on this machine may show in a picture.
  home.removeGit();
  // Only the demo that the app writes has sessions, and so lessons.
  await withApp(home, 1440, async (page) => {
    await page.getByRole('button', { name: /Try the demo/ }).click();
    await page.getByRole('dialog').locator('[type=submit]').click();
    await page.getByRole('heading', { level: 1, name: 'Garden' }).waitFor({ timeout: 120_000 });
  });
  fs.renameSync(path.join(home.folder, 'coppice-demo'), home.memory);
  for (const client of ['.codex', '.claude', '.gemini']) fs.mkdirSync(path.join(home.folder, client));
  await home.json('setup', '--repo', home.memory);
  const queue: { id: string; changes: unknown[] }[] = await home.json('queue');
  const fullest = queue.find(({ changes }) => changes.length >= 3)!;
  const entries: { id: string; flags: { kind: string }[] }[] = await home.json('entries');
  const doubted = entries.find(({ flags }) => flags.some(({ kind }) => kind === 'contradiction'))!;
  const decisions: { id: string; supersededBy: { partial: boolean }[] }[] = await home.json('decisions');
  const amended = decisions.find(({ supersededBy }) => supersededBy.some(({ partial }) => partial))!;
  await withApp(home, 1440, async (page) => {
    await go(page, 'garden');
    await capture(page, 'dark', picture('garden-dark'));
    await capture(page, 'light', picture('garden'));
    await go(page, `garden?entry=${doubted.id}`);
    await capture(page, 'light', picture('plant'));
    await go(page, `review?item=${fullest.id}`);
    await capture(page, 'light', picture('review'));
    await go(page, `decisions?id=${amended.id}`);
    await capture(page, 'light', picture('decisions'));
    await go(page, 'review?tab=lessons');
    await page.getByRole('article').waitFor();
    await capture(page, 'light', picture('lessons'));
    for (const screen of ['prune', 'timeline', 'wizard', 'agents']) {
      await go(page, screen);
      await capture(page, 'light', picture(screen));
    }
    const sources = page.getByRole('list', { name: 'Sources, in order' });
    await sources.waitFor();
    await capture(page.locator('section', { has: sources }).last(), 'light', picture('context'));
  });
} finally {
  home.remove();
}
