import { test as base, expect, type Page } from '@playwright/test';
import { serve } from './browser-host';
import { createHome, type Home } from './home';
import { go, settle } from './page';

export { expect };
export { expectAccessible, go, settle } from './page';

interface Fixtures {
  /** A scratch home with no memory yet: give it one with `demo`, `commit` or `clone`. */
  readonly home: Home;
  /** A second machine. */
  readonly otherHome: Home;
  /** Starts the app in this project's host, at a route. Opening the same home again restarts its app. */
  readonly open: (route?: string, home?: Home) => Promise<Page>;
}

function homeFixture(name: string) {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  return async ({}, provide: (home: Home) => Promise<void>) => {
    const home = createHome(name);
    await provide(home);
    home.remove();
  };
}

export const test = base.extend<Fixtures>({
  home: homeFixture('laptop'),
  otherHome: homeFixture('desktop'),
  // It names both homes so that they outlive the apps that run in them.
  open: async ({ home, otherHome: _otherHome, context }, provide) => {
    const running = new Map<Home, () => Promise<void>>();
    const faults: string[] = [];
    await provide(async (route, where = home) => {
      await running.get(where)?.();
      const server = await serve(where);
      const page = await context.newPage();
      running.set(where, () => page.close().then(server.stop));
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await page.goto(server.url);
      await (route ? go(page, route) : settle(page));
      return page;
    });
    for (const stop of running.values()) await stop();
    expect(faults, 'uncaught errors and policy violations in the page').toEqual([]);
  },
});
