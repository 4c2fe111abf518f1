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

/** From the key going down to the frame in which `selector` stops, or for `text` starts, matching. Timed in the page. */
async function response(
  page: Page,
  act: () => Promise<void>,
  until: { gone?: string; shows?: [selector: string, text: string] },
): Promise<number> {
  await sleep(4000);
  await page.evaluate(`window.answered = new Promise((resolve) => addEventListener(${until.shows && until.shows[0].includes('option') ? '"input"' : '"keydown"'}, () => {
    const started = performance.now(), until = ${JSON.stringify(until)};
    const isDone = () => until.gone ? !document.querySelector(until.gone) : [...document.querySelectorAll(until.shows[0])].some((node) => node.textContent.includes(until.shows[1]));
    const look = () => (isDone() ? resolve(performance.now() - started) : requestAnimationFrame(look));
    look();
  }, { capture: true, once: true })); 0`);
  await act();
  return page.evaluate('window.answered');
}

async function repeated(work: string, once: (run: number) => Promise<number>): Promise<Row> {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) times.push(await once(run));
  return { work, target: 100, ms: median(times.slice(1)) };
}

async function approve(home: Home, page: Page, run: number): Promise<number> {
  const why = `Frost warning ${run}`;
  const { id } = JSON.parse(
    coppice(home, [
      'propose',
      'AGENTS.md',
      '--add',
      `Cover seedling tray ${why.length}${run}x overnight.`,
      '--why',
      why,
      '--json',
    ]).stdout.toString(),
  );
  await go(page, `review?item=${id}`);
  const button = page.getByRole('button', { name: /^(Approve|Apply)/ }).first();
  await page.getByRole('heading', { name: why }).waitFor();
  await page.keyboard.press('a');
  await button.focus();
  return response(page, () => page.keyboard.press('Enter'), { shows: ['[aria-label=Notifications]', why] });
}

async function prune(page: Page): Promise<number> {
  await go(page, 'garden');
  const leaf = page.locator('[data-leaf]').nth(3);
  const id = await leaf.getAttribute('data-leaf');
  await go(page, `garden?entry=${id}`);
  await page
    .getByRole('complementary', { name: 'Inspector' })
    .getByRole('button', { name: /^Prune/ })
    .focus();
  return response(page, () => page.keyboard.press('Enter'), { gone: `[data-leaf="${id}"]` });
}

async function search(page: Page, run: number): Promise<number> {
  const word = ['parcel', 'roster', 'survey', 'voucher', 'sensor', 'permit'][run]!;
  await page.keyboard.press('ControlOrMeta+k');
  const ms = await response(page, () => page.getByRole('combobox').last().fill(`${word} gateway`), {
    shows: ['[role=option]', `${word} gateway`],
  });
  await page.keyboard.press('Escape');
  return ms;
}

/** The browser reports only tasks over 50 ms, so 0 means that there was none. */
async function longestTask(page: Page, routes: readonly string[]): Promise<number> {
  let longest = 0;
  for (const route of routes) {
    await go(page, route.replace(' list', ''));
    if (route.endsWith('list')) await page.keyboard.press('l');
    await sleep(3000);
    await page.evaluate(
      `window.longest = 0; window.observer = new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))); window.observer.observe({ type: 'longtask' })`,
    );
    await page.mouse.move(route.startsWith('garden') ? 600 : 340, 600);
    for (let step = 0; step < 60; step++) await Promise.all([page.mouse.wheel(0, 120), sleep(30)]);
    longest = Math.max(longest, await page.evaluate<number>('window.observer.disconnect(), window.longest'));
    if (route.endsWith('list')) await page.keyboard.press('l');
  }
  return longest;
}

export async function windowRows(home: Home): Promise<Row[]> {
  const rows = [await launchRow(home)];
  const app = await launchElectron(home);
  const page = await app.firstWindow();
  page.setDefaultTimeout(120_000);
  await settle(page);
  rows.push({
    work: 'Longest task, scrolling',
    target: 50,
    ms: await longestTask(page, ['garden', 'garden list', 'timeline', 'compost', 'prune']),
  });
  rows.push(await repeated('Approve in the app', (run) => approve(home, page, run)));
  rows.push(await repeated('Prune in the app', () => prune(page)));
  rows.push(await repeated('Search in the app', (run) => search(page, run)));
  await sleep(IDLE_MS);
  const usage = () => app.evaluate(({ app: own }) => own.getAppMetrics());
  await usage();
  await sleep(IDLE_MS);
  const processes = await usage();
  await app.close();
  const sum = (value: (own: (typeof processes)[number]) => number) =>
    processes.reduce((total, own) => total + value(own), 0);
  return [
    ...rows,
    {
      work: 'CPU in ten idle seconds',
      target: 100,
      ms: (sum(({ cpu }) => cpu.percentCPUUsage) * os.availableParallelism() * IDLE_MS) / 100,
      peakMb: sum(({ memory }) => memory.peakWorkingSetSize) / 1024,
    },
  ];
}
