import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/calendar';
import { roleNames } from '#shared/contract/role-names';
import { CoppiceError } from '#shared/errors';
import { scratchFolder, scratchMemory } from '#core/testing/scratch';
import { createCore } from './core';

/** `INDEX_SEEDS=50 npx vitest run indexes` tries more stories. */
const SEEDS = Array.from({ length: Number(process.env.INDEX_SEEDS ?? 4) }, (_, index) => index + 1);
const STEPS = 20;

const FILES = [
  'AGENTS.md',
  'MEMORY.md',
  'personal/habits.md',
  'projects/tide/notes.md',
  'docs/guide.md',
  'app/AGENTS.md',
];
const HEADINGS = ['## Python', '## Java', '## Never'];
const TEXTS = [
  'Use pnpm for packages.',
  'Use npm for packages.',
  'Use yarn for packages.',
  'Max line length is 88.',
  'Max line length is 120.',
  'Always sign release tags.',
  'Never sign release tags.',
  'Sign release tags!',
  'Run the linter before every commit.',
  'Before each commit, run the linter.',
  'The freeze lasts until 2020-03-01.',
  'The trial ends next week.',
  'Read [the guide](docs/guide.md) first.',
  'See [[habits]] for the café list.',
];

const pick = (items, number) => items[number % items.length];
const lineOf = (number) =>
  number % 6 === 0 ? `\n${pick(HEADINGS, number / 6)}\n` : `- ${pick(TEXTS, Math.floor(number / 6))}`;
const pageOf = (numbers) => `${numbers.map(lineOf).join('\n')}\n`;

/** What people and agents do. Each picks its file, text or item with the numbers that it is given. */
function actionsOn({ call, write, read, git, folder }, clock) {
  const earlier = new Map();
  function edit(number, change) {
    const file = pick(FILES, number);
    const before = fs.existsSync(path.join(folder, file)) ? read(file) : '';
    write({ [file]: change(before.split('\n').slice(0, -1), file).join('\n') + '\n' });
    earlier.set(file, before);
  }
  const withOne =
    (list, use) =>
    async ([a, b]) => {
      const items = await call(list, {});
      if (items.length > 0) await use(pick(items, a).id, b);
    };
  const commit = (...options) => {
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '-m', 'Update notes', `--date=${clock.now.toISOString()}`, ...options);
  };
  return {
    add: ([a, b, c]) => edit(a, (lines) => lines.toSpliced(c % (lines.length + 1), 0, lineOf(b))),
    replace: ([a, b, c]) => edit(a, (lines) => lines.toSpliced(c % (lines.length + 1), 1, lineOf(b))),
    reorder: ([a]) => edit(a, (lines) => lines.toReversed()),
    revert: ([a]) => edit(a, (lines, file) => earlier.get(file)?.split('\n').slice(0, -1) ?? lines),
    remove: ([a]) => fs.rmSync(path.join(folder, pick(FILES, a)), { force: true }),
    commit: () => commit(),
    amend: () => commit('--amend'),
    propose: ([a, b]) =>
      call('review.propose', { changes: [{ file: pick(FILES, a), add: pick(TEXTS, b) }], why: 'Learned today.' }),
    approve: withOne('review.queue', (id) => call('review.approve', { ids: [id] })),
    reject: withOne('review.queue', (id) => call('review.reject', { ids: [id] })),
    prune: withOne('garden.entries', (id) => call('curate.prune', { ids: [id] })),
    confirm: withOne('garden.entries', (id) => call('curate.confirm', { ids: [id] })),
    undo: () => call('memory.undo', {}),
    role: ([a, b]) => call('roles.set', { path: pick(FILES, a), role: pick([...roleNames, 'auto'], b) }),
    checkpoint: ([a, b]) =>
      call('journal.checkpoint', { project: 'tide', body: pick(TEXTS, a), findings: [pick(TEXTS, b)] }),
    wait: () => (clock.now = new Date(clock.now.getTime() + 200 * DAY_MS)),
  };
}

async function answersOf({ call }) {
  return {
    status: await call('memory.status', {}),
    entries: await call('garden.entries', {}),
    plants: await call('garden.plants', {}),
    // A deleted file has no time of its own, so its item is dated by whoever first sees it.
    queue: (await call('review.queue', {})).map((item) => (item.kind === 'edit' ? { ...item, at: null } : item)),
    search: await call('search.find', { words: 'release tags', all: true }),
    timeline: await call('journal.timeline', {}),
  };
}

test.each(SEEDS)('indexes give the answers of a cold rebuild after random actions (seed %i)', async (seed) => {
  const numbers = fc.array(fc.noBias(fc.nat(9999)), { minLength: 5, maxLength: 5 });
  const draws = fc.sample(numbers, { seed, numRuns: FILES.length + STEPS });
  const memory = scratchMemory(Object.fromEntries(FILES.map((file) => [file, pageOf(draws.shift())])));
  const clock = { now: new Date() };
  const start = (cache) => {
    const variables = { ...memory.environment.variables, XDG_CACHE_HOME: cache };
    return createCore({
      environment: { ...memory.environment, variables, now: () => clock.now },
      host: 'cli',
      via: 'terminal',
    });
  };
  const [running, stored] = [start(scratchFolder()), scratchFolder()];
  const actions = actionsOn({ ...memory, call: running.call }, clock);
  await running.call('curate.remember', { text: 'Water the ferns.', file: 'AGENTS.md' });

  const story = [];
  for (const [kind, restarts, ...choices] of draws) {
    const name = pick(Object.keys(actions), kind);
    story.push(name);
    clock.now = new Date(clock.now.getTime() + 1000);
    try {
      await actions[name](choices);
    } catch (error) {
      // Random actions are often refused, such as an undo with nothing to undo.
      if (!(error instanceof CoppiceError) || error.code === 'internal') throw error;
      story.push(`(${error.code})`);
    }
    const cold = await answersOf(start(scratchFolder()));
    expect(await answersOf(running), `In one process, after ${story}`).toEqual(cold);
    // The stored indexes fall some steps behind between these.
    if (restarts % 3 === 0) expect(await answersOf(start(stored)), `From disk, after ${story}`).toEqual(cold);
    const faulty = cold.entries.filter(({ flags }) => flags.some((flag) => flag.kind !== 'unconfirmed'));
    expect(cold.status.flagged).toBe(faulty.length);
  }
});
