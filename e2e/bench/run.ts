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
import type { Row } from './measure';
import { sessionRows } from './sessions';
import { coldRows, windowRows } from './window';

/** Usage: npm run bench -- [--sizes usual,ten] [--only commands,window,sync,hooks,sessions] [--keep DIR] */
const { values } = parseArgs({
  options: {
    sizes: { type: 'string', default: 'usual,ten' },
    only: { type: 'string', default: 'commands,window,sync,hooks,sessions' },
    keep: { type: 'string' },
  },
});
const SIZES = {
  usual: { files: 200, entries: 4000, commits: 2000 },
  ten: { files: 2000, entries: 40_000, commits: 20_000 },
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

const results = new Map<string, Row[]>();
const sizes = values.only === 'sessions' ? [] : (values.sizes.split(',') as (keyof typeof SIZES)[]);
for (const name of sizes) {
  const source = path.join(store, name);
  if (!fs.existsSync(source)) makeMemory(source, SIZES[name]);
  const home = createHome();
  home.clone(source);
  // Files as fresh as a clone's are read again on every scan, which no memory in use is.
  await sleep(2500);
  console.log(
    `\n${name}: ${JSON.stringify(SIZES[name])}\n\n| Work | Time | Baseline | Ratio | Target | | Peak memory | Growth |\n|---|--:|--:|--:|--:|---|--:|--:|`,
  );
  const rows: Row[] = [];
  const add = (found: readonly Row[]) => {
    rows.push(...found);
    print(found, results.get('usual'));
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
if (wants('sessions')) print(await sessionRows(), undefined);
stopDisplay();
if (!values.keep) fs.rmSync(store, { recursive: true });
