import assert from 'node:assert/strict';
import { hasCode } from '#shared/errors';
import type { Machine, Network } from './network';

const FILES = ['AGENTS.md', 'personal/voice.md', 'projects/site/notes.md'];
const WORDS =
  `tests releases commas meetings backups reviews budgets travel linting invoices fonts branches mornings tickets
  drafts servers charts quotes lunches deadlines imports logs passports bicycles footnotes queues tables demos`.split(
    /\s+/,
  );
const ACTIONS = [
  'add',
  'add',
  'edit',
  'edit',
  'prune',
  'propose',
  'approve',
  'approve',
  'sync',
  'sync',
  'git',
] as const;

const keyOf = (text: string) => /\bk\d+\b/.exec(text)?.[0] ?? '';

/** Mulberry32: small, and the same on every machine. */
function randomFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Three machines and a person with plain git act at random, and then everyone syncs. Each entry carries a key, so a
 * model can say which must be left. It throws unless all trees are the same and match the model.
 */
export async function simulate(network: Network, seed: number, steps: number) {
  const random = randomFrom(seed);
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const counts: Record<string, number> = {};
  const count = (name: string) => (counts[name] = (counts[name] ?? 0) + 1);
  const [added, pruned, contested, replaced] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  let serial = 0;
  const newEntry = () => `k${++serial}: ${Array.from({ length: 5 }, () => pick(WORDS)).join(' ')} (${serial})`;
  const reword = (text: string) => text.replace(/\d+\)$/, `${++serial})`);
  const entriesOf = (machine: Machine, file: string) =>
    [...machine.read(file).matchAll(/^- (.*)$/gm)].map((match) => match[1]!);

  const start = FILES.map((file) => [file, [newEntry(), newEntry(), newEntry()]] as const);
  for (const text of start.flatMap(([, entries]) => entries)) added.add(keyOf(text));
  network.seed(Object.fromEntries(start.map(([file, entries]) => [file, `# Notes\n\n- ${entries.join('\n- ')}\n`])));
  const machines = ['laptop', 'desktop', 'server'].map((name) => network.machine(name));
  const person = network.machine('plain');
  /** What the person has committed counts once it is pushed: they give up their commits when git reports a conflict. */
  let unpushed: (() => unknown)[] = [];

  function syncWithGit(): void {
    const way = pick(['merge', 'rebase'])!;
    try {
      person.git('pull', way === 'merge' ? '--no-rebase' : '--rebase');
    } catch {
      person.git(way, '--abort');
      person.git('reset', '--hard', 'origin/main');
      unpushed = [];
    }
    person.git('push');
    unpushed.splice(0).forEach((note) => note());
  }

  function actWithGit(): void {
    const file = pick(FILES)!;
    const [old, fresh] = [pick(entriesOf(person, file)), newEntry()];
    const choice = old ? pick(['add', 'edit', 'remove']) : 'add';
    const text = person.read(file);
    if (choice === 'add') person.commit({ [file]: `${text}- ${fresh}\n` });
    else person.commit({ [file]: text.replace(`- ${old}\n`, choice === 'edit' ? `- ${reword(old!)}\n` : '') });
    unpushed.push(() =>
      choice === 'add' ? added.add(keyOf(fresh)) : choice === 'edit' ? replaced.add(old!) : pruned.add(keyOf(old!)),
    );
    if (random() < 0.7) syncWithGit();
  }

  async function sync(machine: Machine): Promise<void> {
    try {
      await machine.call('sync.run', {});
    } catch (error) {
      if (!hasCode(error, 'conflict')) throw error;
      const conflicts = await machine.call('sync.conflicts', {});
      assert(conflicts.length > 0, 'sync reported a conflict and lists none');
      for (const { id, base, mine, theirs } of conflicts) {
        count('conflicts');
        contested.add(keyOf(base!));
        // With plain git, a new entry in the place of a removed one cannot be told from an edit.
        const [keepsMine, keepsTheirs] = [mine, theirs].map((text) => text !== null && keyOf(text) === keyOf(base!));
        const take =
          keepsMine && keepsTheirs
            ? pick(['mine', 'theirs'] as const)!
            : keepsMine
              ? 'theirs'
              : keepsTheirs
                ? 'mine'
                : 'both';
        await machine.call('sync.resolve', { id, take });
      }
      await sync(machine);
    }
  }

  async function act(action: (typeof ACTIONS)[number], machine: Machine, file: string): Promise<unknown> {
    if (action === 'git') return actWithGit();
    if (action === 'sync') return sync(machine);
    if (action === 'add' || action === 'propose') {
      const text = newEntry();
      if (action === 'propose')
        return machine.call('review.propose', { changes: [{ file, add: text }], why: 'Seen twice' });
      added.add(keyOf(text));
      return machine.call('curate.remember', { file, text });
    }
    if (action === 'approve') {
      const proposals = (await machine.call('review.queue', {})).filter(({ kind }) => kind === 'proposal');
      const [item] = proposals.sort((one, other) => one.changes[0]!.after!.localeCompare(other.changes[0]!.after!));
      if (!item) return act('propose', machine, file);
      added.add(keyOf(item.changes[0]!.after!));
      return machine.call('review.approve', { ids: [item.id] });
    }
    const text = pick(entriesOf(machine, file));
    if (!text) return act('add', machine, file);
    const id = await machine.idOf(text);
    if (action === 'prune') return pruned.add(keyOf(text)) && machine.call('curate.prune', { ids: [id] });
    return replaced.add(text) && machine.call('curate.edit', { id, text: reword(text) });
  }

  for (let step = 0; step < steps; step++) {
    const action = pick(ACTIONS)!;
    count(action);
    await act(action, pick(machines)!, pick(FILES)!);
  }
  syncWithGit();
  for (const machine of [...machines, ...machines]) await sync(machine);
  syncWithGit();

  for (const machine of [...machines, person]) {
    assert.equal(machine.git('rev-parse', 'HEAD^{tree}'), network.git('rev-parse', 'main^{tree}'));
    assert.equal(machine.git('status', '--porcelain'), '');
    assert.equal(machine.git('fsck', '--strict', '--no-dangling'), '');
  }
  assert.equal(network.git('fsck', '--strict', '--no-dangling'), '');
  const left = FILES.flatMap((file) => entriesOf(person, file));
  assert.deepEqual(left.map(keyOf).sort(), [...added].filter((key) => !pruned.has(key)).sort());
  assert.deepEqual(
    left.filter((text) => replaced.has(text) && !contested.has(keyOf(text))),
    [],
    'an edit was lost',
  );
  return { ...counts, entries: left.length, merges: Number(network.git('rev-list', '--count', '--merges', 'main')) };
}
