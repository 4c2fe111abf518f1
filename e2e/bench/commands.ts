import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '#core/testing/seeded-random';
import { createHome, type Home } from '../harness/home';
import { bareNode, coppice, median, type Row, timed, withPeak } from './measure';
import { phrase } from './sentences';

const RUNS = 7;
/** Lets work that a command has left to a detached process end before the next is timed. */
const REST_MS = 2500;

export function firstIndex(home: Home): Row {
  const baselineMs = timed(home, ['git', 'log', '-p', '-U0']).ms;
  return { work: 'First index', baselineMs, target: 4, ...withPeak(home, ['entries', '--json']) };
}

/**
 * The first run warms up, and the second gives the peak memory. Each later one is timed beside a bare Node.
 * `command` may also set the scene for its run, which is not timed.
 */
export async function besideNode(
  home: Home,
  work: string,
  target: number | undefined,
  command: (run: number) => string[],
  options = {},
): Promise<Row> {
  coppice(home, command(0), options);
  await sleep(REST_MS);
  const { peakMb } = withPeak(home, command(1), options);
  const pairs: (readonly [bare: number, own: number])[] = [];
  for (let run = 0; run < RUNS; run++) {
    const words = command(run + 2);
    pairs.push([bareNode(home), coppice(home, words, options).ms]);
  }
  return {
    work,
    target,
    peakMb,
    baselineMs: median(pairs.map(([bare]) => bare)),
    ms: median(pairs.map(([, ms]) => ms)),
  };
}

function proposal(topic: string, run: number): string[] {
  return ['propose', 'AGENTS.md', '--add', `Water bed ${topic}${run} at dawn.`, '--why', 'Asked twice', '--json'];
}

function approval(home: Home, topic: string, run: number): string[] {
  return ['approve', '--yes', JSON.parse(coppice(home, proposal(topic, run)).stdout.toString()).id];
}

export async function commandRows(home: Home): Promise<Row[]> {
  const afterApproval = (run: number) => (coppice(home, approval(home, 'c', run)), ['status']);
  return [
    await besideNode(home, 'status', 4, () => ['status']),
    await besideNode(home, 'search', 7, () => ['search', 'parcel scheduler outage']),
    await besideNode(home, 'propose', 7, (run) => proposal('a', run)),
    await besideNode(home, 'approve', 7, (run) => approval(home, 'b', run)),
    await besideNode(home, 'status, just after a commit', undefined, afterApproval),
  ];
}

/** Records 200 dead ends and decisions for a project, and gives a prompt that bears on one of them. */
function recordEarlierWork(home: Home, cwd: string): string {
  const random = seededRandom(1);
  const lines = Array.from({ length: 100 }, () => [
    '--dead-end',
    phrase(random, 'Tried {tool} for the {area} {part}, but {reason} ({nn}).'),
    '--decision',
    phrase(random, 'Use {tool} for the {area} {part} because {reason} ({nn}).'),
  ]);
  for (let from = 0; from < lines.length; from += 20)
    coppice(home, ['checkpoint', '--body', `Trials from ${from}`, ...lines.slice(from, from + 20).flat()], { cwd });
  return `Could we try ${/^Tried (.*),/.exec(lines[0]![1]!)![1]}?`;
}

export async function hookRows(home: Home): Promise<Row[]> {
  const cwd = path.join(home.folder, 'project');
  fs.mkdirSync(path.join(home.folder, '.codex'));
  timed(home, ['git', 'init', '--quiet', cwd]);
  coppice(home, ['setup', '--agents', 'codex', '--yes']);
  coppice(home, ['project', 'add', cwd]);
  const prompt = recordEarlierWork(home, cwd);
  coppice(home, approval(home, 'd', 0));
  const inSession = (session_id: string) => ({
    cwd,
    input: JSON.stringify({ session_id, cwd, source: 'startup', prompt, last_assistant_message: 'Done.' }),
  });
  const hook = (event: string) => ['hook', 'codex', event];
  if (!coppice(home, hook('prompt'), inSession('trial')).stdout.includes('Dead end'))
    throw new Error('The prompt hook recalled nothing, so its time would say nothing.');
  const afterApproval = (run: number) => (coppice(home, approval(home, 'e', run)), hook('start'));
  const afterGit = (run: number) => (home.commit({ 'by-hand.md': `- Note ${run}.\n` }), hook('start'));
  const options = inSession('bench');
  return [
    await besideNode(home, 'hook start', 2, () => hook('start'), options),
    await besideNode(home, 'hook start, just after an approval', 2, afterApproval, options),
    await besideNode(home, 'hook prompt, with recall', 3, () => hook('prompt'), options),
    await besideNode(home, 'hook stop', 3, () => hook('stop'), options),
    await besideNode(home, 'checkpoint', 3, (run) => ['checkpoint', '--body', `Step ${run}`], { cwd }),
    await besideNode(home, 'hook start, just after a commit with git', 2, afterGit, options),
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
