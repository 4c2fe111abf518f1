import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Waits until nothing on the page is still loading. */
export async function settle(page: Page): Promise<void> {
  await page.locator('main').waitFor();
  await page.locator('[data-loading]').first().waitFor({ state: 'detached' });
}

/** Goes to a route such as `review?item=…`. */
export async function go(page: Page, route: string): Promise<void> {
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));
  }, `#/${route}`);
  await settle(page);
}

/** Fails on any serious or critical axe finding in what the page now shows, in either theme. */
export async function expectAccessible(page: Page): Promise<void> {
  const findings: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Electron cannot open the blank page that axe's newer mode needs.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    for (const { id, impact, nodes } of violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      findings.push(...nodes.map((node) => `${colorScheme} ${id} at ${node.target}: ${node.failureSummary}`));
    }
  }
  expect.soft(findings).toEqual([]);
}
