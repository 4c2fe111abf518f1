import path from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { serve } from '../harness/browser-host';
import type { Home } from '../harness/home';
import { settle } from '../harness/page';
import { findBrowser } from '../harness/programs';

/** Serves a home's memory to a browser for as long as `work` runs. */
export async function withApp(home: Home, width: number, work: (page: Page) => Promise<void>): Promise<void> {
  const server = await serve(home);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width, height: 900 }, reducedMotion: 'reduce' });
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(server.url);
    await work(page);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Does one of `press:KEYS`, `type:TEXT`, `click:TEXT`, `css:SELECTOR` (a click) and `wait:MILLISECONDS`. */
export async function perform(page: Page, step: string): Promise<void> {
  const [, verb = '', value = ''] = /^(\w+):(.*)$/s.exec(step) ?? [];
  const steps: Record<string, () => Promise<void>> = {
    press: () => page.keyboard.press(value),
    type: () => page.keyboard.type(value),
    click: () =>
      page
        .getByRole('button', { name: value })
        .or(page.getByText(value, { exact: true }))
        .first()
        .click(),
    css: () => page.locator(value).first().click(),
    wait: () => page.waitForTimeout(Number(value)),
  };
  if (!steps[verb]) throw new Error(`"${step}" starts with none of ${Object.keys(steps).join(', ')}.`);
  await steps[verb]();
  await page.waitForTimeout(200);
  await settle(page);
}

/** Takes a picture of the whole window, or of one part of it. */
export async function capture(subject: Page | Locator, colorScheme: 'light' | 'dark', file: string): Promise<void> {
  const page = 'page' in subject ? subject.page() : subject;
  await page.emulateMedia({ colorScheme });
  // Counts and flags arrive after the screen, with no loading state to wait on.
  await page.waitForTimeout(700);
  await subject.screenshot({ path: file });
  console.log(path.resolve(file));
}
