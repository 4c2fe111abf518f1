import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { plural } from '#shared/plural';
import { termsOf } from '#core/views/search/words';
import { electronArguments, launchElectron } from '../harness/electron-host';
import type { Home } from '../harness/home';
import { go, settle } from '../harness/page';
import { coppice, median, type Row } from './measure';

const RUNS = 5;
const IDLE_MS = 10_000;
/** Lets what the last step set off come to an end. */
const REST_MS = 3000;
const PATIENCE_MS = 90_000;

const LEAF = `document.querySelector('[data-leaf]')`;
/** The words of a large memory's entries, and the code that shows them, follow the first picture. */
const WORDS = `${LEAF} && !document.querySelector('[data-loading]')`;
const AGES = `${LEAF} && !document.querySelector('.garden-header').textContent.includes('reading ages and flags')`;

const shows = (selector: string, text: string) =>
  `[...document.querySelectorAll('${selector}')].some((node) => node.textContent.includes('${text}'))`;

/** Page code that settles in the first frame in which the expression holds. The page's policy forbids `waitForFunction` a string. */
const firstFrameOf = (goal: string) => `new Promise((resolve, reject) => {
  const until = performance.now() + ${PATIENCE_MS};
  (function look() {
    if (${goal}) resolve();
    else if (performance.now() > until) reject(new Error(${JSON.stringify(`Never true: ${goal}`)}));
    else requestAnimationFrame(look);
  })();
})`;

/** From the start of the program to the first frame in which each of the expressions holds. */
async function launchTimes(launch: () => Promise<ElectronApplication>, goals: readonly string[]): Promise<number[]> {
  const started = performance.now();
  const app = await launch();
  try {
    const page = await app.firstWindow();
    // A new window holds a blank page at first.
    await page.waitForURL((url) => url.protocol !== 'about:', { waitUntil: 'commit' });
    const times: number[] = [];
    for (const goal of goals) {
      await page.evaluate(firstFrameOf(goal));
      times.push(performance.now() - started);
    }
    return times;
  } finally {
    await app.close();
  }
}

async function launchRows(home: Home): Promise<Row[]> {
  const empty = () =>
    _electron.launch({
      args: [path.resolve('e2e/bench/empty-window.cjs'), ...electronArguments.slice(1)],
      env: home.env,
    });
  // A garden counts only once its leaves are drawn and it has the true number of entries.
  const { memoryEntries } = JSON.parse(`${coppice(home, ['status', '--json']).stdout}`);
  const garden = `${LEAF} && ${shows('.garden-header', `${plural(memoryEntries, 'entry')} in`)}`;
  const rounds: number[][] = [];
  for (let run = 0; run <= RUNS; run++)
    rounds.push([
      ...(await launchTimes(empty, [`document.querySelector('h1')`])),
      ...(await launchTimes(() => launchElectron(home), [garden, WORDS, AGES])),
    ]);
  const [baselineMs, drawn, worded, aged] = rounds[0]!.map((_, at) => median(rounds.slice(1).map((ms) => ms[at]!)));
  return [
    { work: 'Launch to a garden', target: 2, baselineMs, ms: drawn! },
    { work: 'Launch to the words of every entry', baselineMs, ms: worded! },
    { work: 'Launch to their ages and flags', baselineMs, ms: aged! },
  ];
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
      { work: 'Longest task, scrolling meanwhile', target: 50, ms: await longestTask(page, 600, AGES) },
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
    const timed = (done) => done.then(() => performance.now() - started);
    resolve(Promise.all([${goals.map(firstFrameOf)}].map(timed)));
  }, { capture: true, once: true })); 0`);
  await act();
  return page.evaluate<number[]>('window.answered');
}

/** The notice with Undo comes once the commit is made, and the one before it has been closed. */
const COMMITTED = `document.querySelector('[aria-label=Notifications] button')`;
async function closeNotices(page: Page): Promise<void> {
  for (const button of await page.getByRole('button', { name: 'Dismiss' }).all()) await button.click();
}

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
  // The plant of the last run is still open, and may have few leaves left.
  for (const back of await page.getByRole('button', { name: 'All beds', exact: true }).all()) await back.click();
  const id = await page.locator('[data-leaf]').nth(3).getAttribute('data-leaf');
  await go(page, `garden?entry=${id}`);
  await page.getByRole('group', { name: 'Actions' }).waitFor();
  await closeNotices(page);
  const isGone = `!document.querySelector('[data-leaf="${id}"]')`;
  return response(page, 'keydown', [isGone, COMMITTED], () => page.keyboard.press('x'));
}

/** Pairs of words that stand together in the memory's own entries. */
async function findPhrases(page: Page): Promise<string[]> {
  await go(page, 'garden');
  await page.keyboard.press('l');
  await page.locator('.entry-text').first().waitFor();
  const texts = await page.locator('.entry-text').allTextContents();
  await page.keyboard.press('l');
  return [...new Set(texts.flatMap((text) => text.match(/(?<= )\p{Ll}{4,} \p{Ll}{4,}(?= )/gu) ?? []))];
}

async function search(page: Page, words: string): Promise<number[]> {
  const isFound = termsOf(words)
    .map((word) => shows('[role=dialog] [role=option]', word))
    .join(' && ');
  await page.keyboard.press('ControlOrMeta+k');
  const field = page.getByRole('combobox').last();
  const times = await response(page, 'input', [isFound], () => field.fill(words));
  await page.keyboard.press('Escape');
  return times;
}

/**
 * Turns the wheel at `x`, down and back up, until the expression holds. The browser reports only tasks over 50 ms, so 0
 * means that there was none.
 */
async function longestTask(page: Page, x: number, until = 'true'): Promise<number> {
  await page.evaluate(`window.longest = 0;
    window.observer = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    });
    window.observer.observe({ type: 'longtask' })`);
  await page.mouse.move(x, 600);
  const deadline = performance.now() + PATIENCE_MS;
  for (let distance = 120, isLast = false; !isLast; distance = -distance) {
    if (performance.now() > deadline) throw new Error(`Never true: ${until}`);
    isLast = await page.evaluate<boolean>(`Boolean(${until})`);
    for (let step = 0; step < 60; step++) await Promise.all([page.mouse.wheel(0, distance), sleep(30)]);
  }
  return page.evaluate<number>('window.observer.disconnect(), window.longest');
}

async function scrollRows(page: Page): Promise<Row[]> {
  const rows: Row[] = [];
  const scroll = async (what: string, x: number) => {
    await sleep(REST_MS);
    const ms = await longestTask(page, x);
    // A screen with too little on it to scroll proves nothing.
    const hasMoved = `[...document.querySelectorAll('.beds-scroller, .virtual-list')].some((node) => node.scrollTop > 0)`;
    if (await page.evaluate(hasMoved)) rows.push({ work: `Longest task, ${what}`, target: 50, ms });
  };
  await page.evaluate(firstFrameOf(AGES));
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
  const launch = await launchRows(home);
  const app = await launchElectron(home);
  try {
    const page = await app.firstWindow();
    page.setDefaultTimeout(PATIENCE_MS);
    await settle(page);
    const phrases = await findPhrases(page);
    return [
      ...launch,
      ...(await scrollRows(page)),
      ...(await repeated('Approve', (run) => approve(home, page, run))),
      ...(await repeated('Prune', () => prune(page))),
      ...(phrases.length > 0 ? await repeated('Search', (run) => search(page, phrases[run % phrases.length]!)) : []),
      await idleRow(app),
    ];
  } finally {
    await app.close();
  }
}
