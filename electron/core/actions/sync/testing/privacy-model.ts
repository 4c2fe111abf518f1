import assert from 'node:assert/strict';
import { hasCode } from '#shared/errors';
import { findProject, isPrivate, type ProjectMode } from '#shared/journal/project';
import { scratchProject } from '#core/actions/journal/testing';
import type { Random } from '#core/testing/seeded-random';
import type { Machine, Network } from './network';

const CHANGING = ['shop', 'acme'];
/** Local from the start, so that even its name is private, and an agent in no project always has a reason to stay. */
const VAULT = 'vault';
const MODES: readonly ProjectMode[] = ['synced', 'synced', 'synced', 'synced', 'local', 'ignored'];

interface Workplace {
  readonly cwd: string;
  /** Whose mode rules what is written there. */
  readonly project: string;
}

export type PrivacyModel = Awaited<ReturnType<typeof createPrivacyModel>>;

/** Gives each machine projects, and follows every word that is written in one until it reaches the remote. */
export async function createPrivacyModel(network: Network, machines: readonly Machine[], { pick }: Random) {
  const workplaces = new Map<Machine, Workplace[]>();
  const choices = new Map(machines.map((machine) => [machine, new Map<string, ProjectMode>([[VAULT, 'local']])]));
  const unsent = new Map<string, string>();
  const recorded: [Machine, string][] = [];
  let [serial, published, seen] = [0, 0, network.git('rev-parse', 'main')];

  for (const machine of machines) {
    const { environment } = machine;
    const places = [...CHANGING, VAULT].map((project) => ({
      project,
      cwd: scratchProject(environment, project, `git@forge.example:me/${project}.git`).root,
    }));
    for (const { cwd, project } of places)
      await machine.call('projects.add', { folder: cwd, mode: choices.get(machine)!.get(project) });
    const untold = [environment.home, scratchProject(environment, `${VAULT}/inner`).root];
    workplaces.set(machine, [...places, ...places.slice(0, 2), ...untold.map((cwd) => ({ cwd, project: VAULT }))]);
  }

  /** A folder to work in, and a new word that belongs to its project, as do any `others`. */
  function work(machine: Machine, ...others: string[]) {
    const { cwd, project } = pick(workplaces.get(machine)!);
    const word = `p${++serial}`;
    for (const own of [word, ...others]) unsent.set(own, project);
    return { cwd, word };
  }

  async function record(machine: Machine): Promise<void> {
    const { cwd, word } = work(machine);
    try {
      await machine.call(pick(['journal.checkpoint', 'journal.crystal'] as const), { cwd, agent: 'codex', body: word });
      recorded.push([machine, word]);
    } catch (error) {
      if (!hasCode(error, 'forbidden')) throw error;
    }
  }

  async function changeMode(machine: Machine): Promise<void> {
    const [name, mode] = [pick(CHANGING), pick(MODES)];
    choices.get(machine)!.set(name, mode);
    await machine.call('projects.set', { name, mode });
  }

  /** Throws if the machine has just pushed a word of a project that it shows as private, or that the person made so. */
  async function checkPush(machine: Machine): Promise<void> {
    const [from, to] = [seen, (seen = network.git('rev-parse', 'main'))];
    if (from === to) return;
    const pushed = network.git('log', '-p', '-m', `${from}..${to}`);
    assert(!pushed.includes(VAULT), 'a local project is named on the remote');
    const words = [...new Set(pushed.match(/\b[pk]\d+\b/g))].filter((word) => unsent.has(word));
    const { projects } = words.length > 0 ? await machine.call('projects.list', {}) : { projects: [] };
    for (const word of words) {
      const name = unsent.get(word)!;
      const modes = [findProject(projects, name)!.mode, choices.get(machine)!.get(name) ?? 'synced'];
      assert(!modes.some((mode) => isPrivate({ mode })), `${word} of ${name} reached the remote`);
      unsent.delete(word);
      published++;
    }
  }

  /** Throws unless each record can still be read on the machine that wrote it. */
  async function checkRecords() {
    for (const machine of machines) {
      const items = await machine.call('journal.timeline', { kinds: ['checkpoint', 'crystal'], limit: 100_000 });
      const titles = new Set(items.map(({ title }) => title));
      const lost = recorded.flatMap(([writer, word]) => (writer === machine && !titles.has(word) ? word : []));
      assert.deepEqual(lost, [], 'a record was lost');
    }
    return { wordsSent: published, wordsKept: unsent.size };
  }

  return { work, record, changeMode, checkPush, checkRecords, consent: (word: string) => void unsent.delete(word) };
}
