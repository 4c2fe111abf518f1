import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createHome, type Home } from '../harness/home';
import { bareNode, coppice, median, type Row, timed, withPeak } from './measure';

const RUNS = 7;
/** Lets work that a command has left to a detached process end before the next is timed. */
const REST_MS = 2500;

export function firstIndex(home: Home): Row {
  const baselineMs = timed(home, ['git', 'log', '-p', '-U0']).ms;
  return { work: 'First index', baselineMs, target: 4, ...withPeak(home, ['entries', '--json']) };
}

/** The first run warms up and gives the peak memory. Each later one is timed beside a bare Node. */
export async function besideNode(
  home: Home,
  work: string,
  target: number,
  command: (run: number) => string[],
  options = {},
): Promise<Row> {
  coppice(home, command(0), options);
  await sleep(REST_MS);
  const { peakMb } = withPeak(home, command(1), options);
  await sleep(REST_MS);
  const pairs = Array.from(
    { length: RUNS },
    (_, run) => [bareNode(home), coppice(home, command(run + 2), options).ms] as const,
  );
  return {
    work,
    target,
    peakMb,
    baselineMs: median(pairs.map(([bare]) => bare)),
    ms: median(pairs.map(([, ms]) => ms)),
  };
}

export async function commandRows(home: Home): Promise<Row[]> {
  const proposal = (topic: string, run: number) => [
    'propose',
    'AGENTS.md',
    '--add',
    `Water bed ${topic}${run} at dawn.`,
    '--why',
    'Asked twice',
    '--json',
  ];
  const approval = (run: number) => [
    'approve',
    '--yes',
    JSON.parse(coppice(home, proposal('b', run)).stdout.toString()).id,
  ];
  return [
    await besideNode(home, 'status', 10, () => ['status']),
    await besideNode(home, 'search', 10, () => ['search', 'parcel scheduler outage']),
    await besideNode(home, 'propose', 10, (run) => proposal('a', run)),
    await besideNode(home, 'approve', 10, approval),
  ];
}

export async function hookRows(home: Home): Promise<Row[]> {
  const cwd = path.join(home.folder, 'project');
  fs.mkdirSync(path.join(home.folder, '.codex'));
  timed(home, ['git', 'init', '--quiet', cwd]);
  coppice(home, ['setup', '--agents', 'codex', '--yes']);
  coppice(home, ['project', 'add', cwd]);
  const input = JSON.stringify({ session_id: 'bench', cwd, source: 'startup', last_assistant_message: 'Done.' });
  return [
    await besideNode(home, 'hook start', 2, () => ['hook', 'codex', 'start'], { cwd, input }),
    await besideNode(home, 'hook stop', 3, () => ['hook', 'codex', 'stop'], { cwd, input }),
    await besideNode(home, 'checkpoint', 3, (run) => ['checkpoint', '--body', `Step ${run}`], { cwd }),
  ];
}

/** One commit each way, through a bare repository on the same disk, by turns with plain git and with Coppice. */
export async function syncRow(home: Home): Promise<Row> {
  const remote = path.join(home.folder, 'remote.git');
  const other = createHome('desktop');
  home.git('clone', '--quiet', '--bare', '.', remote);
  home.git('remote', 'set-url', 'origin', remote);
  coppice(home, ['remote', 'auto', 'off']);
  coppice(home, ['sync']);
  other.clone(remote);
  let serial = 0;
  const diverge = () => {
    other.git('pull', '--quiet');
    other.commit({ 'far.md': `- Note ${serial++}.\n` });
    other.git('push', '--quiet');
    home.commit({ 'near.md': `- Note ${serial}.\n` });
  };
  const plain = () => timed(home, ['git', 'pull', '--no-rebase', '--no-edit']).ms + timed(home, ['git', 'push']).ms;
  const rounds = Array.from(
    { length: 5 },
    () => [diverge(), plain(), bareNode(home), diverge(), coppice(home, ['sync']).ms] as const,
  );
  diverge();
  const { peakMb } = withPeak(home, ['sync']);
  other.remove();
  return {
    work: 'sync, less Node’s start',
    target: 3,
    peakMb,
    baselineMs: median(rounds.map((round) => round[1])),
    ms: median(rounds.map((round) => round[4] - round[2])),
  };
}
