import { expect, expectAccessible, test } from './harness/test';

test(
  'a decision is found by search, read, and followed to its successor and its checkpoint',
  { tag: '@long' },
  async ({ home, open }) => {
    await home.demo();
    const page = await open('review');
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox').fill('amazn sqs');
    await expect(page.getByRole('option').first()).toContainText('Queue invoice jobs in Redis');
    await expectAccessible(page);
    await page.keyboard.press('Enter');

    const rejected = page.getByRole('region', { name: 'Rejected options' });
    await expect(rejected.getByRole('listitem').filter({ hasText: 'Amazon SQS' })).toContainText('has no AWS account');
    const chain = page.getByRole('navigation', { name: 'Chain of decisions' });
    await expect(chain.getByRole('link')).toHaveText([/Superseded/, /Holds in part/, /Replaces part of/]);
    await expectAccessible(page);
    await chain.getByRole('link', { name: /^Queue invoice jobs in Postgres/ }).click();
    await expect(rejected).toContainText('RabbitMQ');

    await page.getByRole('button', { name: 'Open the checkpoint' }).click();
    await expect(page.getByText('Queueing the job first: it then runs for payments')).toBeVisible();
  },
);

test('a decision is recorded, superseded and undone from the keyboard', async ({ home, open }) => {
  home.commit({
    'adr/0001-tea.md': '# 1. Serve tea\n\nDate: 2024-05-06\n\n## Status\n\nAccepted\n\n## Decision\n\nTea.\n',
  });
  const page = await open('review');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('>go decis');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Serve tea' })).toBeVisible();

  await page.keyboard.press('s');
  const form = page.getByRole('dialog');
  await form.getByLabel('Decision', { exact: true }).fill('Serve coffee');
  await page.keyboard.press('Enter');
  await expect(form).toContainText('Give the reason');
  await form.getByLabel('Why', { exact: true }).fill('Nobody drank the tea.');
  await form.getByLabel('Rejected option 1').fill('Cocoa');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('article', { name: 'Serve coffee' })).toContainText('Cocoa');
  expect(home.read('adr/0001-tea.md')).toContain('Superseded by [Serve coffee](../decisions/');
  expect(await home.json('decisions')).toMatchObject([
    { status: 'accepted' },
    { status: 'superseded', supersededBy: [{ partial: false }] },
  ]);

  const rows = page.getByRole('listbox', { name: 'Decisions' }).getByRole('option');
  await page.getByLabel('Held on').fill('2025-01-01');
  await expect(rows).toHaveText([/Serve tea/]);
  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(rows).toHaveCount(2);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(rows).toHaveText([/Serve tea/]);
  expect(await home.json('search', 'coffee')).toEqual([]);
});
