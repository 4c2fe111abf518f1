import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { root } from '../../electron/launch/checkout.mjs';
import { findElectron } from '../../electron/launch/electron-runtime';
import { canOpenWindows, startDisplay } from '../harness/display';
import { createHome } from '../harness/home';
import { commandRows, firstIndex, hookRows, syncRow } from './commands';
import { makeMemory } from './make-memory';
import { makePlainMemory } from './make-plain-memory';
import type { Row } from './measure';
import { queueRow } from './queue';
import { printRepositorySizes } from './repository-size';
import { sessionRows } from './sessions';
import { coldRows, windowRows } from './window';

/**
 * Usage: npm run bench -- [--sizes usual,ten,plain] [--memory DIR]... [--only GROUP,...] [--keep DIR]
 * `--memory` names a repository or a bundle of your own, in place of the generated ones. Only a clone of it is used.
 * The size `usual` and the group `repository` run only when they are named.
 */
const { values } = parseArgs({
  options: {
    sizes: { type: 'string' },
    memory: { type: 'string', multiple: true, default: [] },
    only: { type: 'string', default: 'index,commands,window,sync,hooks,queue,sessions' },
    keep: { type: 'string' },
  },
});
const TEN_TIMES = { files: 2000, entries: 40_000, commits: 20_000 };
const GENERATORS: Record<string, (folder: string) => void> = {
  usual: (folder) => makeMemory(folder, { files: 200, entries: 4000, commits: 2000 }),
  ten: (folder) => makeMemory(folder, TEN_TIMES),
  plain: (folder) => makePlainMemory(folder, TEN_TIMES),
};
const store = values.keep ?? fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-bench-'));
const wants = (group: string) => values.only.includes(group);
const hasWindows = wants('window') && findElectron(root) && canOpenWindows();
if (wants('window') && !hasWindows)
  console.log('No Electron or no display here, so the rows for the window are skipped.');
const stopDisplay = hasWindows ? await startDisplay() : () => {};
process.once('uncaughtExceptionMonitor', stopDisplay);

function print(rows: readonly Row[], usual: readonly Row[] | undefined): void {
  for (const { work, ms, baselineMs, target, peakMb } of rows) {
    const figure = baselineMs ? ms / baselineMs : ms;
    const earlier = usual?.find((row) => row.work === work)?.ms;
    const cells = [
      work,
      `${Math.round(ms)} ms`,
      baselineMs ? `${Math.round(baselineMs)} ms` : '',
      baselineMs ? `${figure.toFixed(1)}×` : '',
      target ? `${target}${baselineMs ? '×' : ' ms'}` : '',
      target ? (figure <= target ? 'met' : 'missed') : '',
      peakMb ? `${Math.round(peakMb)} MB` : '',
      earlier ? `${(ms / earlier).toFixed(1)}×` : '',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}

function generate(name: string): string {
  const folder = path.join(store, name);
  if (!Object.hasOwn(GENERATORS, name)) throw new Error(`The sizes are ${Object.keys(GENERATORS).join(', ')}.`);
  if (!fs.existsSync(folder)) GENERATORS[name]!(folder);
  return folder;
}

function printHead(title: string): void {
  console.log(`\n${title}\n\n| Work | Time | Baseline | Ratio | Target | | Peak memory | Growth |`);
  console.log('|---|--:|--:|--:|--:|---|--:|--:|');
}

const results = new Map<string, Row[]>();
const sizes = values.sizes?.split(',') ?? (values.memory.length > 0 ? [] : ['ten', 'plain']);
const needsMemory = ['index', 'commands', 'window', 'sync', 'hooks'].some(wants);
for (const name of needsMemory ? [...sizes, ...values.memory] : []) {
  const source = sizes.includes(name) ? generate(name) : path.resolve(process.env.INIT_CWD ?? '', name);
  const home = createHome();
  home.clone(source);
  // Files as fresh as a clone's are read again on every scan, which no memory in use is.
  await sleep(2500);
  printHead(`${name}: ${home.git('rev-list', '--count', 'HEAD')} commits`);
  const rows: Row[] = [];
  const add = (found: readonly Row[]) => {
    rows.push(...found);
    print(found, name === 'ten' ? results.get('usual') : undefined);
  };
  try {
    if (hasWindows) add(await coldRows(home));
    add([firstIndex(home)]);
    if (wants('commands')) add(await commandRows(home));
    if (hasWindows) add(await windowRows(home));
    if (wants('sync')) add([await syncRow(home)]);
    if (wants('hooks')) add(await hookRows(home));
  } finally {
    home.remove();
  }
  results.set(name, rows);
}
if (wants('queue') || wants('sessions')) printHead('On memories of their own');
if (wants('queue')) print([queueRow()], undefined);
if (wants('sessions')) print(await sessionRows(), undefined);
if (wants('repository')) await printRepositorySizes();
stopDisplay();
if (!values.keep) fs.rmSync(store, { recursive: true });
