import { expect, expectAccessible, go, test } from './harness/test';

const CLOSURES = ['office', 'canteen', 'library', 'garage'].map(
  (place, index) => `- The ${place} is closed until ${index + 1} January 202${index}.\n`,
);

test('walk the flagged entries, one key each', async ({ home, open }) => {
  const old =
    '- The service runs on Node 18.\n- The freeze on all of the spring releases lasts until 2024-04-01.\n- Keep each commit to one change.\n';
  const added = '- The service runs on Node 22.\n- Keep every commit to one change.\n';
  home.commit({ 'AGENTS.md': old }, 'Start', '2024-03-01T12:00:00Z');
  home.commit({ 'AGENTS.md': old + added });
  const page = await open('prune');
  const sides = page.getByRole('article');

  await expect(sides).toHaveText([/The freeze/]);
  await page.keyboard.press('j');
  await expect(sides).toHaveCount(2);
  await page.keyboard.press('k');
  await expect(sides).toHaveText([/The freeze/]);
  await page.keyboard.press('x');
  await expect(page.getByRole('option')).toHaveCount(2);

  await page.getByRole('option', { name: 'Node 18' }).click();
  await expect(sides).toHaveText([/Older.*Node 18/, /Newer.*Node 22/]);
  await expect(page.getByRole('button', { name: 'Still true' })).toBeHidden();
  await expectAccessible(page);
  await page.keyboard.press('s');
  await page.getByLabel('Reason').press('Enter');
  await expect(sides).toHaveText([/each commit/, /every commit/]);
  await page.keyboard.press('c');
  await expect(page.getByRole('heading', { name: 'Nothing to prune' })).toBeVisible();
  expect(home.read('AGENTS.md')).toBe(`- Keep each commit to one change.\n${added}`);
  expect(home.git('rev-list', '--count', 'HEAD')).toBe('5');
});

test('neither a double click nor a held key decides the next item', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': CLOSURES.join('') });
  const page = await open('prune');
  const items = page.getByRole('option');
  const prune = page.getByRole('button', { name: 'Prune', exact: true });

  await prune.hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(items).toHaveCount(3);
  await expect(prune).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await page.keyboard.down('x');
  await expect(items).toHaveCount(2);
  await expect(prune).toBeEnabled();
  await page.keyboard.down('x');
  await page.keyboard.up('x');

  await page.keyboard.down('Enter');
  await prune.focus();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await go(page, 'compost');
  expect(await home.json('compost')).toHaveLength(2);
});

test('a change from outside does not take a dialog away on the Prune screen', async ({ home, open }) => {
  const expired = '- The office is closed until 5 January 2020.\n';
  home.commit({ 'notes.md': expired });
  const page = await open('prune');
  await page.getByRole('button', { name: /^Edit/ }).click();
  const editor = page.getByRole('textbox', { name: 'Entry' });
  await expect(editor).toBeFocused();
  home.commit({ 'notes.md': '- Indent with tabs.\n- Never indent with tabs.\n' });
  await home.json('status');
  await page.keyboard.type(' xx', { delay: 300 });
  await expect(editor).toContainText('2020. xx');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'Contradicted' })).toBeVisible();
  expect(await home.json('compost')).toEqual([]);
});

test('a log, a kind and a file take one verdict each, and Undo restores every byte', async ({ home, open }) => {
  const rules = '# Studio\r\n\r\n## Rules\r\n\r\n- Always wear gloves.\r\n';
  const rows = ['Glazed the mugs', 'Fired the bowls', 'Packed the order for the harbour cafe'].map(
    (work, day) => `| 2024-03-1${day} | ${work} |\r\n`,
  );
  const files = {
    'AGENTS.md': `${rules}\r\n## Log\r\n\r\n| Date | Work |\r\n|---|---|\r\n${rows.join('')}`,
    'projects/shop/notes.md': `# Shop\n\n${CLOSURES.slice(0, 2).join('')}`,
    'projects/site/notes.md': `# Site\n\n${CLOSURES.slice(2).join('')}`,
  };
  home.commit(files, 'Start', '2024-04-01T12:00:00Z');
  home.commit({ 'projects/site/plan.md': '- Built with Astro.\n' });
  const page = await open('prune');
  const items = page.getByRole('option');

  await expect(items.first()).toContainText('3 entries · Work log');
  await expect(page.locator('td mark')).toHaveText(['2024-03-10', '2024-03-11', '2024-03-12']);
  const promise = await page.getByText(/the brief goes from/).innerText();
  const [before, after] = promise.match(/\d+/g)!;
  await expectAccessible(page);
  await page.keyboard.press('v');
  await expect(page.getByRole('region', { name: 'The brief' })).toContainText(`${before} → ${after} tokens`);
  expect(home.read('AGENTS.md')).toBe(rules);
  expect(home.read('AGENTS-archive.md')).toContain(rows.join(''));

  await page.keyboard.press('g');
  await expect(items.first()).toContainText(/Expired.*4 entries.*2 files/);
  await page.getByRole('checkbox', { name: 'The garage' }).uncheck();
  await page.keyboard.press('x');
  await expect(items.first()).toContainText(/Expired.*1 entry/);
  expect(home.read('projects/site/notes.md')).toBe(`# Site\n\n${CLOSURES[3]}`);

  await page.getByRole('radio', { name: 'By file' }).click();
  await page.getByRole('button', { name: 'Keep' }).click();
  await expect(page.getByRole('heading', { name: 'Nothing to prune by file' })).toBeVisible();
  expect(home.git('rev-list', '--count', 'HEAD')).toBe('5');

  for (const verdict of ['Keep', 'Prune', 'Archive']) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByText(`Undid "${verdict}`).first()).toBeVisible();
  }
  expect(Object.keys(files).map(home.read)).toEqual(Object.values(files));
  expect(home.git('ls-files', '*-archive.md') + home.git('status', '--porcelain')).toBe('');
});
