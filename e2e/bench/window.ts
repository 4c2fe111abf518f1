import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { electronArguments, launchElectron } from '../harness/electron-host';
import type { Home } from '../harness/home';
import { go, settle } from '../harness/page';
import { coppice, median, type Row } from './measure';

const RUNS = 5;
const IDLE_MS = 10_000;
/** Lets what the last step set off come to an end. */
const REST_MS = 3000;
const PATIENCE_MS = 60_000;

async function launchTime(launch: () => Promise<ElectronApplication>, selector: string): Promise<number> {
  const started = performance.now();
  const app = await launch();
  await (await app.firstWindow()).waitForFunction((wanted) => document.querySelector(wanted), selector);
  const ms = performance.now() - started;
  await app.close();
  return ms;
}

async function launchRow(home: Home): Promise<Row> {
  const empty = () =>
    _electron.launch({
      args: [path.resolve('e2e/bench/empty-window.cjs'), ...electronArguments.slice(1)],
      env: home.env,
    });
  const rounds: number[][] = [];
  for (let run = 0; run <= RUNS; run++)
    rounds.push([await launchTime(empty, 'h1'), await launchTime(() => launchElectron(home), '[data-leaf]')]);
  return {
    work: 'Launch to a usable garden',
    target: 2,
    baselineMs: median(rounds.slice(1).map(([ms]) => ms!)),
    ms: median(rounds.slice(1).map(([, ms]) => ms!)),
  };
}

/** With no index at all: how long until the plants are drawn, and whether they pan while the index is built. */
export async function coldRows(home: Home): Promise<Row[]> {
  const started = performance.now();
  const app = await launchElectron(home);
  try {
    const page = await app.firstWindow();
    await page.locator('[data-leaf]').first().waitFor({ timeout: PATIENCE_MS });
    const ms = performance.now() - started;
    return [
      { work: 'Launch with no index, to a garden', ms },
      { work: 'Longest task, scrolling meanwhile', target: 50, ms: await longestTask(page, 600) },
    ];
  } finally {
    await app.close();
    fs.rmSync(home.env.XDG_CACHE_HOME!, { recursive: true, force: true });
  }
}

/** From the `cause` event to the first frame in which each of the expressions holds. Timed in the page. */
async function response(page: Page, cause: string, goals: readonly string[], act: () => Promise<void>) {
  await sleep(REST_MS);
  await page.evaluate(`window.answered = new Promise((resolve) => addEventListener('${cause}', () => {
    const started = performance.now();
    const reach = (isDone) => new Promise(function look(done) {
      if (isDone()) done(performance.now() - started);
      else requestAnimationFrame(() => look(done));
    });
    resolve(Promise.all([${goals.map((goal) => `() => ${goal}`)}].map(reach)));
  }, { capture: true, once: true })); 0`);
  await act();
  return page.evaluate<number[]>('window.answered');
}

/** The notice with Undo comes once the commit is made, and the one before it has been closed. */
const COMMITTED = `document.querySelector('[aria-label=Notifications] button')`;
async function closeNotices(page: Page): Promise<void> {
  for (const button of await page.getByRole('button', { name: 'Dismiss' }).all()) await button.click();
}

const shows = (selector: string, text: string) =>
  `[...document.querySelectorAll('${selector}')].some((node) => node.textContent.includes('${text}'))`;

async function repeated(work: string, once: (run: number) => Promise<number[]>): Promise<Row[]> {
  const runs: number[][] = [];
  for (let run = 0; run <= RUNS; run++) runs.push(await once(run));
  const [shown, committed] = runs[0]!.map((_, goal) => median(runs.slice(1).map((times) => times[goal]!)));
  return [
    { work: `${work} in the app, to the screen`, target: 100, ms: shown! },
    ...(committed ? [{ work: `${work} in the app, to the commit`, ms: committed }] : []),
  ];
}

async function approve(home: Home, page: Page, run: number): Promise<number[]> {
  const why = `Frost warning ${run}`;
  await go(page, 'review');
  // Another stays in the queue, to be shown next.
  if (run === 0) coppice(home, ['propose', 'AGENTS.md', '--add', 'Oil the shears in winter.', '--why', 'Rust']);
  coppice(home, ['propose', 'AGENTS.md', '--add', `Cover seedling tray ${run}x overnight.`, '--why', why]);
  await closeNotices(page);
  await page.getByRole('option', { name: why }).click();
  await page.getByRole('heading', { name: why }).waitFor();
  await page.keyboard.press('a');
  return response(page, 'keydown', [`!${shows('article h2', why)}`, COMMITTED], () => page.keyboard.press('Enter'));
}

async function prune(page: Page): Promise<number[]> {
  await go(page, 'garden');
  const id = await page.locator('[data-leaf]').nth(3).getAttribute('data-leaf');
  await go(page, `garden?entry=${id}`);
  await page.getByRole('group', { name: 'Actions' }).waitFor();
  await closeNotices(page);
  const isGone = `!document.querySelector('[data-leaf="${id}"]')`;
  return response(page, 'keydown', [isGone, COMMITTED], () => page.keyboard.press('x'));
}

async function search(page: Page, run: number): Promise<number[]> {
  const words = `${['parcel', 'roster', 'survey', 'voucher', 'sensor', 'permit'][run]} gateway`;
  await page.keyboard.press('ControlOrMeta+k');
  const field = page.getByRole('combobox').last();
  const times = await response(page, 'input', [shows('[role=option]', words)], () => field.fill(words));
  await page.keyboard.press('Escape');
  return times;
}

/** Turns the wheel at `x`. The browser reports only tasks over 50 ms, so 0 means that there was none. */
async function longestTask(page: Page, x: number): Promise<number> {
  await page.evaluate(`window.longest = 0;
    window.observer = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    });
    window.observer.observe({ type: 'longtask' })`);
  await page.mouse.move(x, 600);
  for (let step = 0; step < 60; step++) await Promise.all([page.mouse.wheel(0, 120), sleep(30)]);
  return page.evaluate<number>('window.observer.disconnect(), window.longest');
}

async function scrollRows(page: Page): Promise<Row[]> {
  const rows: Row[] = [];
  const scroll = async (what: string, x: number) => {
    await sleep(REST_MS);
    rows.push({ work: `Longest task, ${what}`, target: 50, ms: await longestTask(page, x) });
  };
  await page.getByText('reading ages and flags').waitFor({ state: 'detached' });
  await scroll('garden', 600);
  await page.keyboard.press('l');
  await scroll('garden list', 600);
  await page.keyboard.press('l');
  for (const screen of ['timeline', 'compost', 'prune']) {
    await go(page, screen);
    await scroll(screen, 340);
  }
  return rows;
}

async function idleRow(app: ElectronApplication): Promise<Row> {
  const usage = () => app.evaluate(({ app: own }) => own.getAppMetrics());
  // V8 shrinks its heap once, some seconds after the last work.
  await sleep(3 * IDLE_MS);
  await usage();
  await sleep(IDLE_MS);
  const processes = await usage();
  const sum = (value: (own: (typeof processes)[number]) => number) =>
    processes.reduce((total, own) => total + value(own), 0);
  return {
    work: 'CPU in ten idle seconds',
    ms: (sum(({ cpu }) => cpu.percentCPUUsage) * os.availableParallelism() * IDLE_MS) / 100,
    peakMb: sum(({ memory }) => memory.peakWorkingSetSize) / 1024,
  };
}

export async function windowRows(home: Home): Promise<Row[]> {
  const launch = await launchRow(home);
  const app = await launchElectron(home);
  try {
    const page = await app.firstWindow();
    page.setDefaultTimeout(PATIENCE_MS);
    await settle(page);
    return [
      launch,
      ...(await scrollRows(page)),
      ...(await repeated('Approve', (run) => approve(home, page, run))),
      ...(await repeated('Prune', () => prune(page))),
      ...(await repeated('Search', (run) => search(page, run))),
      await idleRow(app),
    ];
  } finally {
    await app.close();
  }
}
