import { scriptedAssistant } from '#core/actions/assistant/testing/scripted';
import { expect, expectAccessible, test } from './harness/test';

test('an assistant is chosen in the dialog, is sent nothing unseen, and raises a flag', async ({ home, open }) => {
  home.commit({ 'AGENTS.md': '- The shop is painted <b>green</b>.\n' });
  const assistant = scriptedAssistant(home.folder);
  const page = await open('prune');
  await page.getByRole('button', { name: 'Second opinion' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Who answers').selectOption('command');
  await dialog.getByLabel('Command').fill(assistant.command);
  await dialog.getByRole('button', { name: 'Use this command' }).click();
  await dialog.getByText('Read the prompt').click();
  await expect(dialog).toContainText('painted <b>green</b>');
  await expectAccessible(page);
  expect(assistant.prompts()).toEqual([]);

  assistant.says('I would rather not.');
  await dialog.getByRole('button', { name: 'Send' }).click();
  await expect(dialog.getByRole('alert')).toBeVisible();
  assistant.says({ stale: [{ id: 'e1', kind: 'snapshot', quote: 'is painted', why: 'Paint fades.' }] });
  await dialog.getByRole('button', { name: 'Send' }).click();
  await expect(dialog.getByRole('status')).toContainText('raised 1 flag');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main')).toContainText('Paint fades.');
});
