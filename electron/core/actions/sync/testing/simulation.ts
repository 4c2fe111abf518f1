import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { hasCode } from '#shared/errors';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { type Random, seededRandom } from '#core/testing/seeded-random';
import type { Machine, Network } from './network';
import { createPrivacyModel, type PrivacyModel } from './privacy-model';
import { createTextModel, type Effect, headingsIn, keyOf, linesIn, type TextModel } from './text-model';

const DAY = 86_400_000;
const SKEWS = [0, 0, 90_000, -90_000, 3 * DAY, -3 * DAY, 400 * DAY, -400 * DAY];

interface World extends Random {
  readonly text: TextModel;
  readonly privacy: PrivacyModel;
  /** Someone who uses only git. */
  readonly person: Machine;
  /** What that person has committed counts once it is pushed: they give up their commits when git reports a conflict. */
  readonly unpushed: Effect[];
  readonly note: (what: string, detail?: unknown) => void;
}

type Action = (world: World, machine: Machine, file: string) => Promise<unknown>;

const filesOf = ({ folder }: Machine) => fs.readdirSync(path.join(folder, 'notes')).map((name) => `notes/${name}`);

function syncWithGit({ person, pick, unpushed, text }: World): void {
  const way = pick(['merge', 'rebase']);
  try {
    person.git('pull', way === 'merge' ? '--no-rebase' : '--rebase');
  } catch {
    person.git(way, '--abort');
    person.git('reset', '--hard', 'origin/main');
    unpushed.length = 0;
  }
  person.git('push');
  unpushed.splice(0).forEach(text.apply);
}

async function actWithGit(world: World): Promise<void> {
  const { person, pick, next, text, unpushed, note } = world;
  const file = pick(filesOf(person));
  const edit = next() < 0.1 ? undefined : pick(Object.values(text.edits))(person.read(file));
  person.commit(edit ? { [file]: edit.text } : { [file]: null, [text.newName()]: person.read(file) });
  if (edit) unpushed.push(edit);
  note('commit with git', { ...edit, file, text: undefined });
  if (next() < 0.7) syncWithGit(world);
}

async function sync(world: World, machine: Machine): Promise<void> {
  try {
    await machine.call('sync.run', {});
    await world.privacy.checkPush(machine);
  } catch (error) {
    if (!hasCode(error, 'conflict')) throw error;
    const conflicts = await machine.call('sync.conflicts', {});
    assert(conflicts.length > 0, 'sync reported a conflict and lists none');
    // One answer can change or end other conflicts, above all the choice of a file's name, so they are listed anew.
    const conflict = conflicts.find(({ kind }) => kind === 'file') ?? conflicts[0]!;
    const [take, other] = world.next() < 0.5 ? (['mine', 'theirs'] as const) : (['theirs', 'mine'] as const);
    world.note(`${conflict.kind} conflict`, { take, ...conflict });
    if (conflict.kind !== 'verdict') world.text.choose(conflict.base, conflict[take], conflict[other]);
    await machine.call('sync.resolve', { id: conflict.id, take });
    await sync(world, machine);
  }
}

/** Changes a file's text, as the editor does. */
const save =
  (kind: keyof TextModel['edits']): Action =>
  async ({ text }, machine, file) => {
    const edit = text.edits[kind](machine.read(file));
    if (!edit) return;
    await machine.call('files.save', { file, base: machine.read(file), text: edit.text });
    text.apply(edit);
  };

async function pickEntry({ pick }: World, machine: Machine, file: string) {
  return pick((await readSnapshot(machine.core.context())).parse(file)!.entries);
}

const actions = {
  async add({ pick, text }, machine, file) {
    const under = pick(headingsIn(machine.read(file)));
    const line = text.newLine(under);
    await machine.call('curate.remember', { file, under, text: line });
    text.apply({ wrote: [line] });
  },
  async edit(world, machine, file) {
    const entry = await pickEntry(world, machine, file);
    if (!entry) return;
    const old = world.pick(linesIn(entry.text));
    const line = world.text.reword(old);
    await machine.call('curate.edit', { id: entry.id, text: entry.text.replace(old, line) });
    world.text.apply({ wrote: [line], removed: [old] });
  },
  async prune(world, machine, file) {
    const entry = await pickEntry(world, machine, file);
    if (!entry) return;
    await machine.call('curate.prune', { ids: [entry.id] });
    world.text.apply({ removed: linesIn(entry.text) });
  },
  async propose({ pick, text, privacy }, machine, file) {
    const under = pick(headingsIn(machine.read(file)));
    const add = text.newLine(under);
    const { cwd, word } = privacy.work(machine, keyOf(add));
    await machine.call('review.propose', { changes: [{ file, add, under }], cwd, agent: 'codex', why: word });
  },
  async review({ pick, next, text, privacy, note }, machine) {
    const queue = await machine.call('review.queue', {});
    const commits = queue.filter(({ kind, warnings }) => kind === 'commit' && warnings.length === 0);
    if (commits.length > 3) await machine.call('review.approve', { ids: commits.map(({ id }) => id) });
    const proposals = queue.filter(({ kind }) => kind === 'proposal');
    // Ids are random, so the order comes from the reasons.
    const item = pick(proposals.sort((one, other) => one.why.localeCompare(other.why)));
    if (!item) return;
    const { after: line, outdated } = item.changes.at(-1)!;
    const rejects = outdated !== undefined || next() < 0.15;
    note(rejects ? 'reject' : 'approve', line);
    await machine.call(rejects ? 'review.reject' : 'review.approve', { ids: [item.id] });
    if (rejects) return text.dispute(line!);
    text.apply({ wrote: [line!] });
    for (const word of item.local ? [keyOf(line!)] : [keyOf(line!), item.why]) privacy.consent(word);
  },
  addSubItem: save('addSubItem'),
  removeSubItem: save('removeSubItem'),
  renameHeading: save('renameHeading'),
  renameFile: ({ text }, machine, file) => machine.call('files.rename', { file, to: text.newName() }),
  async skewClock({ pick, person }, machine) {
    pick([machine, machine, machine, person]).clock.offsetMs = pick(SKEWS);
  },
  record: ({ privacy }, machine) => privacy.record(machine),
  changeMode: ({ privacy }, machine) => privacy.changeMode(machine),
  git: actWithGit,
  sync,
} satisfies Record<string, Action>;

const WEIGHTS: Record<keyof typeof actions, number> = {
  add: 3,
  edit: 5,
  prune: 3,
  propose: 2,
  review: 2,
  addSubItem: 2,
  removeSubItem: 1,
  renameHeading: 2,
  renameFile: 1,
  skewClock: 1,
  record: 2,
  changeMode: 2,
  git: 3,
  sync: 5,
};

/**
 * Three machines and a person with plain git act at random, and then everyone syncs. It throws if a private word
 * reaches the remote, or unless all trees end the same and match the model. `steps.log` lists what was done.
 */
export async function simulate(network: Network, seed: number, steps: number) {
  const random = seededRandom(seed);
  const { pick } = random;
  const counts: Record<string, number> = {};
  const note = (what: string, detail?: unknown) => {
    counts[what] = (counts[what] ?? 0) + 1;
    fs.appendFileSync(path.join(network.folder, 'steps.log'), `${what} ${JSON.stringify(detail)}\n`);
  };
  const text = createTextModel(random);
  network.seed(Object.fromEntries(['Home', 'Work', 'Garden'].map((title) => [text.newName(), text.newFile(title)])));
  const machines = ['laptop', 'desktop', 'server'].map((name) => network.machine(name));
  const person = network.machine('plain');
  const privacy = await createPrivacyModel(network, machines, random);
  const world: World = { ...random, text, privacy, person, unpushed: [], note };

  const deck = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array<string>(weight).fill(name));
  for (let step = 0; step < steps; step++) {
    const [name, machine] = [pick(deck) as keyof typeof actions, pick(machines)];
    const file = pick(filesOf(machine));
    note(name, [machine.environment.hostname, file]);
    await actions[name](world, machine, file);
  }
  syncWithGit(world);
  for (const machine of [...machines, ...machines]) await sync(world, machine);
  syncWithGit(world);

  for (const machine of [...machines, person]) {
    assert.equal(machine.git('rev-parse', 'HEAD^{tree}'), network.git('rev-parse', 'main^{tree}'));
    assert.equal(machine.git('status', '--porcelain'), '');
    assert.equal(machine.git('fsck', '--strict', '--no-dangling'), '');
  }
  assert.equal(network.git('fsck', '--strict', '--no-dangling'), '');
  return {
    ...counts,
    ...text.check(filesOf(person).map(person.read)),
    ...(await privacy.checkRecords()),
    merges: Number(network.git('rev-list', '--count', '--merges', 'main')),
  };
}
