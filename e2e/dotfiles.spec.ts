import fs from 'node:fs';
import path from 'node:path';
import { expect, expectAccessible, go, test } from './harness/test';

test('a memory linked from dotfiles lets a handoff travel, and sends other commits only when asked', async ({
  home,
  open,
}) => {
  const [remote, dotfiles] = ['remote.git', 'dotfiles'].map((name) => path.join(home.folder, name));
  home.commit({ 'agents/AGENTS.md': '- Be brief.\n', '.zshrc': 'alias g=git\n' });
  home.git('clone', '--bare', '.', remote);
  home.git('remote', 'add', 'origin', remote);
  home.commit({ '.zshrc': 'alias g=git\nalias l=ls\n' }, 'Add an alias');
  fs.renameSync(home.memory, dotfiles);
  fs.symlinkSync(path.join(dotfiles, 'agents'), home.memory, 'junction');
  fs.mkdirSync(path.join(home.folder, 'tide'));
  await home.json('project', 'add', 'tide');
  expect(await home.cli(['sync'])).toMatchObject({ status: 3, stderr: expect.stringContaining('Add an alias') });
  expect((await home.cli(['sync', '--send-other-commits'])).status).toBe(3);
  expect(await home.json('remote', 'other-commits')).toMatchObject([{ subject: 'Add an alias', files: ['.zshrc'] }]);

  const page = await open('projects');
  const travels = page.getByRole('checkbox', { name: 'Unfinished work follows me' });
  await travels.click();
  await expect(travels).toBeChecked();
  expect(await home.json('project', 'list')).toMatchObject([{ handoffTravels: true }]);
  expect(await home.json('project', 'handoff', 'tide', 'off')).toMatchObject({ handoffTravels: false });

  await go(page, 'sync');
  await expect(page.getByRole('main')).toContainText('Add an alias · .zshrc');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send it too' }).click();
  await expect(page.getByRole('region', { name: 'Sync', exact: true })).toContainText('Up to date');
  expect(home.git('--git-dir', remote, 'show', 'main:.zshrc')).toContain('alias l=ls');
});
