import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, go, test } from './harness/test';

const TOOLS = [
  'Search with ripgrep.',
  'Edit in Neovim.',
  'Diagrams are Mermaid.',
  'Shell scripts are POSIX.',
  'Fonts are self-hosted.',
];
const bullets = (lines: readonly string[]) => lines.map((line) => `* ${line}\r\n`).join('');
const notes = (tools: readonly string[], answer = 'Lead with the answer.') =>
  `# Notes\r\n\r\n## Tools\r\n\r\n${bullets(tools)}\r\n## Answers\r\n\r\n${bullets([answer, 'Give estimates as a range.'])}`;

interface Entry {
  readonly id: string;
  readonly text: string;
}

const inspector = (page: Page) => page.getByRole('complementary', { name: 'Inspector' });
const leaf = (page: Page, entries: readonly Entry[], text: string) =>
  page.locator(`[data-leaf="${entries.find((entry) => entry.text === text)!.id}"]`);

async function centreOf(locator: Locator) {
  const box = (await locator.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Draws a loop just outside the given leaves. */
async function lasso(page: Page, leaves: readonly Locator[]) {
  const centres = await Promise.all(leaves.map(centreOf));
  const loop = Array.from({ length: 16 }, (_, step) => {
    const [across, down] = [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)];
    const outermost = centres.reduce((a, b) => (a.x * across + a.y * down > b.x * across + b.y * down ? a : b));
    return { x: outermost.x + across * 14, y: outermost.y + down * 14 };
  });
  await page.mouse.move(loop[0]!.x, loop[0]!.y);
  await page.mouse.down();
  for (const { x, y } of loop) await page.mouse.move(x, y);
  await page.mouse.up();
}

test('lasso five leaves, prune them, restore one and supersede another', async ({ home, open }) => {
  const kept = 'Keep the changelog current.';
  home.commit({ 'AGENTS.md': `${notes(TOOLS)}\r\n## Releases\r\n\r\n* ${kept}` });
  const entries = (await home.json('entries')) as Entry[];
  const file = (tools: readonly string[], answer?: string) => `${notes(tools, answer)}\r\n## Releases\r\n\r\n* ${kept}`;
  const page = await open('garden');

  await lasso(
    page,
    TOOLS.map((text) => leaf(page, entries, text)),
  );
  await expect(page.getByText(/^Basket: 5 entries, \d+ tokens freed$/)).toBeVisible();
  await page.getByRole('button', { name: 'Preview and prune' }).click();
  await expect(page.getByRole('dialog')).toContainText('Search with ripgrep.');
  await page.getByLabel('Reason').fill('Spring cleaning');
  await page.getByRole('button', { name: 'Prune 5 entries' }).click();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
  await expect(page.locator('[data-leaf]')).toHaveCount(3);
  expect(home.read('AGENTS.md')).toBe(file([]).replace('## Tools\r\n\r\n\r\n', '## Tools\r\n\r\n'));
  expect(home.git('rev-list', '--count', 'HEAD', '--', 'AGENTS.md').trim()).toBe('2');

  await go(page, 'compost');
  await page.getByLabel('Filter by text').fill('neovim spring');
  await expect(page.getByRole('button', { name: 'Restore' })).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect.poll(() => home.read('AGENTS.md')).toBe(file(['Edit in Neovim.']));

  await go(page, 'garden');
  await expect(page.locator('[data-leaf]')).toHaveCount(4);
  const { x, y } = await centreOf(leaf(page, entries, 'Lead with the answer.'));
  await page.mouse.move(x, y);
  await expect(page.getByRole('tooltip')).toContainText('Lead with the answer.');
  await page.mouse.click(x, y);
  await inspector(page).getByRole('button', { name: 'Supersede' }).click();
  await page.getByRole('textbox', { name: 'New text' }).fill('Lead with the risk.');
  await page.getByLabel('Reason').fill('Risks were buried');
  await page.getByRole('dialog').getByRole('button', { name: 'Supersede' }).click();
  await expect(inspector(page)).toContainText(/It replaced.*Lead with the answer\..*Risks were buried/);
  expect(home.read('AGENTS.md')).toBe(file(['Edit in Neovim.'], 'Lead with the risk.'));
  expect(home.git('status', '--porcelain')).toBe('');
  await expectAccessible(page);
});

test('filter, look back in time, and cull from the list by keyboard', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': notes(TOOLS.slice(0, 2)) }, 'Start', '2024-03-01T12:00:00Z');
  home.commit({ 'AGENTS.md': notes(TOOLS), 'projects/site.md': '- Built with Astro.\n' });
  const page = await open('garden');
  await expect(page.locator('[data-leaf]')).toHaveCount(8);

  await page.getByLabel('Age', { exact: true }).selectOption('Older than a year');
  await expect(page.locator('[data-leaf]:not([data-faded])')).toHaveCount(4);
  await page.getByRole('button', { name: 'Clear' }).click();

  await expect(page.getByLabel('Day shown')).toBeEnabled();
  await page.getByLabel('Day shown').press('Home');
  await expect(page.locator('[data-leaf]')).toHaveCount(4);
  await expect(page.getByRole('button', { name: /site\.md/ })).toContainText('not planted yet');
  await page.getByRole('button', { name: 'Back to today' }).click();

  await page.keyboard.press('l');
  await page.getByLabel('Filter by text').fill('tools are');
  const list = page.getByRole('listbox', { name: 'Entries' });
  await expect(list.getByRole('option')).toHaveCount(3);
  await list.press('ArrowDown');
  await list.press('Shift+ArrowDown');
  await expect(list.getByRole('option', { selected: true })).toHaveCount(2);
  await expectAccessible(page);
  await list.press('Shift+X');
  await page.getByLabel('Reason').press('Enter');
  await expect.poll(() => home.read('AGENTS.md')).toBe(notes([TOOLS[0]!, TOOLS[1]!, TOOLS[4]!]));
});

test('open a plant, then merge, edit, date and pin from the inspector', async ({ home, open }) => {
  home.commit({
    'AGENTS.md': '- Keep each commit to one change.\n- Keep every commit to one change.\n- Tea is at four.\n',
  });
  const page = await open('garden');
  await page.getByRole('button', { name: /^AGENTS\.md 3 entries/ }).click();
  const rows = page.getByRole('listbox').getByRole('option');
  const action = (name: string) => inspector(page).getByRole('button', { name, exact: true });

  await rows.first().click();
  await action('Merge').click();
  await page.getByLabel('Merged text').fill('One change a commit.');
  await page.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(rows).toHaveText([/One change a commit/, /Tea is at four/]);

  await rows.last().click();
  await action('Edit').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Tea is at five.');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(rows.last()).toContainText('Tea is at five');
  await action('Pin').click();
  await expect(action('Unpin')).toBeVisible();
  await action('Dates').click();
  await page.getByLabel('Expires').fill('2024-01-31');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(rows.last()).toContainText('Expired');
  expect(home.read('AGENTS.md')).toBe('- One change a commit.\n- Tea is at five.\n');

  await rows.first().click({ modifiers: ['Shift'] });
  await expect(page.getByRole('region', { name: 'Basket' })).toContainText(/2 entries.*1 pinned entry/);
});

test('a leaf falls at once, and grows back if the prune cannot be committed', async ({ home, open }) => {
  home.commit({ 'notes.md': '- The ferry leaves at nine.\n- Rent is due monthly.\n' });
  const [{ id }] = await home.json('entries');
  const page = await open(`garden?entry=${id}`);
  const row = page.getByRole('option', { name: 'The ferry' });
  await expect(page.getByRole('group', { name: 'Actions' })).toBeVisible();
  home.write({ '.git/index.lock': '' });
  await page.keyboard.press('x');
  await expect(row).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('index.lock');
  await expect(row).toBeVisible();
  expect(home.read('notes.md')).toContain('The ferry');
});

test('open on what is memory, and correct the role of a file and of a folder', async ({ home, open }) => {
  home.commit({
    'AGENTS.md': '- The stall is closed until 5 January 2020.\n',
    'skills/brew/SKILL.md': '---\nname: brew\ndescription: Brews tea.\n---\n\n- Warm the pot.\n',
    'skills/brew/references/water.md': '- Soft water suits green tea.\n',
    'docs/kettle/README.md': '# Kettle\n\nDescale the kettle monthly.\n',
    'docs/kettle/CHANGELOG.md': '# Changes\n\n- The lid locks.\n',
  });
  const roleOf = async (name: string) => (await home.json('roles')).find(({ file }) => file.endsWith(name)).role;
  const page = await open('garden');
  const plants = page.locator('.plant-label');
  const choose = (target: string, role: string) =>
    page
      .getByRole('group', { name: `Role of ${target}` })
      .getByRole('button', { name: role })
      .click();
  await expect(plants).toHaveText([/^AGENTS\.md/, /^brew.*2 files$/]);

  await plants.first().click();
  await inspector(page).getByRole('button', { name: 'Expired 1' }).click();
  await page.getByRole('option', { name: 'The stall' }).click();
  await expect(inspector(page).locator('.notice')).toContainText('5 January 2020');
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByRole('button', { name: 'All beds', exact: true }).click();

  const [folded] = await home.json('entries', '--file', 'docs/kettle/README.md');
  await go(page, `garden?entry=${folded.id}`);
  await expect(page.getByRole('option', { name: 'Descale' })).toBeVisible();
  await page.getByRole('button', { name: 'All beds', exact: true }).click();
  await expect(plants).toHaveCount(2);

  await page.getByLabel('Filter by text').fill('descale');
  await expect(page.getByText('1 outside the memory')).toBeVisible();
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await page.getByRole('button', { name: /^\d documents?$/ }).click();
  await plants.filter({ hasText: 'README.md' }).click();
  await page.getByRole('option', { name: 'Descale' }).click();
  await expect(inspector(page).getByRole('region', { name: 'Role' })).toContainText('Document.');
  await choose('this file', 'Notes');
  await expect(page.getByRole('button', { name: 'Let Coppice decide' })).toBeVisible();
  expect(await roleOf('README.md')).toBe('notes');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Let Coppice decide' }).click();
  await expect.poll(() => roleOf('README.md')).toBe('document');
  await page.getByRole('button', { name: 'All beds', exact: true }).click();

  await go(page, 'files?file=skills/brew/references/water.md');
  await page.getByLabel('Folder', { exact: true }).selectOption('skills/brew');
  await choose('the folder', 'Record');
  await expect(page.getByRole('region', { name: 'Role' })).toContainText('Record.');
  await go(page, 'garden');
  await page.getByRole('button', { name: /^\d documents?$/ }).click();
  await expect(plants).toHaveText([/^AGENTS\.md/]);
});

test('a large garden is drawn bare, and then its leaves get their words', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': notes(TOOLS), 'personal/long.md': `- ${'word '.repeat(101_000)}\n` });
  const page = await open();
  await expect(page.locator('[data-leaf]')).toHaveCount(8);
  await page.keyboard.press('l');
  await expect(page.getByRole('listbox', { name: 'Entries' })).toContainText('Search with ripgrep.');
});

test('L puts the keyboard in the list', async ({ home, open }) => {
  home.commit({ 'notes.md': '- The ferry leaves at nine.\n' });
  const page = await open();
  await expect(page.locator('[data-leaf]')).toHaveCount(1);
  await page.keyboard.press('l');
  await expect(page.getByRole('listbox', { name: 'Entries' })).toBeFocused();
});
