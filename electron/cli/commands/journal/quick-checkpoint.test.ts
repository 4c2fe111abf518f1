import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { logFile } from '#core/base/log';
import { scratchFolder, scratchMemory } from '#core/testing/scratch';
import { processEnvironment } from '../../../process-environment';
import { runProgram } from '../../program';
import { quickCheckpoint } from './quick-checkpoint';

vi.mock('../../../process-environment');
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = 0;
});

const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 60);

const text = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom(
    'Moved the queue',
    '',
    '  ',
    '# Title\r\n\r\n- item',
    '```\nopen',
    '--json',
    `ghp_${'a1B2c3D4e'.repeat(4)}`,
  ),
);
const option = (flags, value) =>
  fc
    .tuple(fc.constantFrom(...flags), value, fc.boolean())
    .map(([flag, given, isJoined]) => (isJoined ? [`--${flag}=${given}`] : [`--${flag}`, given]));
const anyOption = fc.oneof(
  {
    weight: 6,
    arbitrary: option('decision finding dead-end open-loop test next-action evidence title body'.split(' '), text),
  },
  { weight: 2, arbitrary: option(['project'], fc.constantFrom('tide', 'Tide', 'private', 'muted', 'unheard-of', '')) },
  { weight: 2, arbitrary: option(['agent'], fc.constantFrom('codex', 'My Agent', '')) },
  { weight: 2, arbitrary: fc.constantFrom(['--json'], ['-y']) },
);
const step = fc.record({
  cwd: fc.constantFrom('tide', 'tide/src', 'private', 'muted', 'unregistered', '.'),
  words: fc
    .tuple(option(['body'], text), fc.array(anyOption, { maxLength: 5 }))
    .map(([body, others]) => ['checkpoint', ...body, ...others.flat()]),
});

async function machineFor(work) {
  const { call, environment, home, folder } = scratchMemory({ 'AGENTS.md': '- Be brief\n' });
  for (const [name, mode] of Object.entries({ tide: 'synced', private: 'local', muted: 'ignored' }))
    await call('projects.add', { folder: path.join(work, name), mode });
  const impersonal = (said) => said.replaceAll(home, '~').replace(/(?<=\/)[^/]*[0-9a-f]{8}(?=\/local\/)/g, 'memory');
  const records = () =>
    fs
      .readdirSync(home, { recursive: true })
      .filter((file) => /agent-crystals.*\.md$/.test(file))
      .map((file) => impersonal(`${path.join(home, file)}\n${fs.readFileSync(path.join(home, file), 'utf8')}`))
      .sort();
  const projects = async () =>
    (await call('projects.list', {})).projects.map(({ slug, mode, folders }) => [slug, mode, folders]).sort();
  return { environment, folder, impersonal, records, projects };
}

async function fullProgram(environment, words) {
  const said = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((line) => said.push(line));
  vi.mocked(processEnvironment).mockReturnValue(environment);
  await runProgram(['node', 'coppice', ...words]);
  return said.join('\n');
}

test('the quick checkpoint prints and stores what the full program does', async () => {
  const work = scratchFolder();
  for (const name of ['tide', 'private', 'muted', 'unregistered']) {
    execFileSync('git', ['init', '--quiet', '-b', 'units', path.join(work, name)]);
    fs.mkdirSync(path.join(work, name, 'src'));
    fs.writeFileSync(path.join(work, name, 'src/parser.py'), '');
  }
  const [quick, full] = [await machineFor(work), await machineFor(work)];
  // A record's name ends in a random number.
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const start = Date.now();
  let served = 0;
  for (const [index, { cwd, words }] of fc.sample(step, { seed: SEED, numRuns: STEPS }).entries()) {
    const moment = { cwd: path.join(work, cwd), now: () => new Date(start + index * 1000) };
    const environment = { ...quick.environment, ...moment };
    const report = await quickCheckpoint(environment, words);
    served += Number(report !== null);
    expect({ cwd, words, said: quick.impersonal(report ?? (await fullProgram(environment, words))) }).toEqual({
      cwd,
      words,
      said: full.impersonal(await fullProgram({ ...full.environment, ...moment }, words)),
    });
  }
  expect(served).toBeGreaterThan(STEPS / 3);
  expect(quick.records().length).toBeGreaterThanOrEqual(served);
  expect(quick.records()).toEqual(full.records());
  expect(await quick.projects()).toEqual(await full.projects());
  expect(fs.existsSync(logFile(quick.environment))).toBe(false);
});

test('a fault in the quick path is logged before the full program takes over', async () => {
  const { environment } = scratchMemory({ 'AGENTS.md': '- Be brief\n' });
  const faulty = {
    ...environment,
    get cwd() {
      throw new TypeError('planted');
    },
  };
  expect(await quickCheckpoint(faulty, ['checkpoint', '--body', 'Halfway'])).toBeNull();
  expect(fs.readFileSync(logFile(environment), 'utf8')).toContain('quick checkpoint: TypeError: planted');
});
