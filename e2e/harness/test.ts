import { test as base, type Browser, type ElectronApplication, expect, type Page } from '@playwright/test';
import { serve } from './browser-host';
import { launchElectron } from './electron-host';
import { createHome, type Home } from './home';
import { go, settle } from './page';
import { findBrowser } from './programs';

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

interface RunningApp {
  readonly page: Page;
  readonly stop: () => Promise<void>;
}

const viewport = { width: 1280, height: 800 };
const desktops = new WeakMap<Page, ElectronApplication>();

/** The main process behind a page that was opened in Electron. */
export const electronOf = (page: Page) => desktops.get(page)!;

async function startDesktop(home: Home): Promise<RunningApp> {
  const app = await launchElectron(home);
  const page = await app.firstWindow();
  page.setDefaultTimeout(30_000);
  desktops.set(page, app);
  return { page, stop: () => app.close() };
}

async function startServed(home: Home, browser: Browser): Promise<RunningApp> {
  const server = await serve(home);
  const page = await (await browser.newContext({ viewport })).newPage();
  await page.goto(server.url);
  return { page, stop: () => page.context().close().then(server.stop) };
}

function homeFixture(name: string) {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  return async ({}, provide: (home: Home) => Promise<void>) => {
    const home = createHome(name);
    await provide(home);
    home.remove();
  };
}

export const test = base.extend<Fixtures, { readonly lazyBrowser: () => Promise<Browser> }>({
  home: homeFixture('laptop'),
  otherHome: homeFixture('desktop'),
  // Playwright's own `browser` would start for Electron's journeys too.
  lazyBrowser: [
    async ({ playwright }, provide) => {
      let browser: Browser | undefined;
      await provide(async () => (browser ??= await playwright.chromium.launch({ executablePath: findBrowser() })));
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  // It names both homes so that they outlive the apps that run in them.
  open: async ({ home, otherHome: _otherHome, lazyBrowser }, provide, { project }) => {
    const running = new Map<Home, RunningApp>();
    const faults: string[] = [];
    await provide(async (route, where = home) => {
      await running.get(where)?.stop();
      const app =
        project.name === 'electron' ? await startDesktop(where) : await startServed(where, await lazyBrowser());
      const { page } = app;
      running.set(where, app);
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await page.locator('main').waitFor();
      await (route ? go(page, route) : settle(page));
      return page;
    });
    for (const app of running.values()) await app.stop();
    expect(faults, 'uncaught errors and policy violations in the page').toEqual([]);
  },
});
