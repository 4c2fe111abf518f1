import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { list } from './testing/network';
import { DATES, START, TABS, TEA, twoMachines } from './testing/two-machines';

async function settle(machine, take, text) {
  await expect(machine.sync()).rejects.toMatchObject({ code: 'conflict' });
  const conflicts = await machine.call('sync.conflicts', {});
  expect(await machine.call('memory.status', {})).toMatchObject({ syncFailure: { code: 'conflict' } });
  for (const { id } of conflicts) await machine.call('sync.resolve', { id, take, text });
  expect(await machine.call('memory.status', {})).toMatchObject({ syncFailure: null });
  await machine.sync();
  expect(machine.git('status', '--porcelain')).toBe('');
  return conflicts;
}

describe('a clean merge', () => {
  test('keeps additions, adjacent edits and prunes, and follows renames', async () => {
    const { laptop, desktop, network } = twoMachines(
      { 'a.md': START, 'b.md': list('One thing', 'Two things', 'Three things') },
      {
        'a.md': list(`${TEA} only`, TABS, 'Same', 'Mine'),
        'b.md': null,
        'new/b.md': list('One thing', 'Two things', 'Three things'),
      },
      {
        'a.md': list(TEA, `${TABS} too`, DATES, 'Same', 'Theirs'),
        'b.md': list('One thing', 'Three things', 'Four things'),
      },
    );
    expect(await laptop.sync()).toMatchObject({ received: 1, sent: 2, ahead: 0, behind: 0 });
    await desktop.sync();
    expect(desktop.read('a.md').split('\n').sort()).toEqual(
      list(`${TEA} only`, `${TABS} too`, 'Same', 'Mine', 'Theirs').split('\n').sort(),
    );
    expect(desktop.read('new/b.md')).toBe(list('One thing', 'Three things', 'Four things'));
    expect(network.files()).toEqual(['a.md', 'new/b.md']);
  });

  test('keeps edits of different sub-items, queues only the other side’s, and can still reject that', async () => {
    const kiln = (one, two) => ({ 'a.md': list(`Kiln rules\n  - wear ${one}\n  - vent the ${two}`) });
    const { laptop, desktop } = twoMachines(kiln('gloves', 'room'), undefined, kiln('gloves', 'shed'));
    await laptop.call('files.save', { file: 'a.md', base: laptop.read('a.md'), text: kiln('mitts', 'room')['a.md'] });
    await laptop.sync();
    await desktop.sync();
    expect(desktop.read('a.md')).toBe(kiln('mitts', 'shed')['a.md']);
    const queue = await laptop.call('review.queue', {});
    expect(queue).toMatchObject([{ title: 'Write notes' }]);
    await laptop.call('review.reject', { ids: [queue[0].id] });
    expect(laptop.read('a.md')).toBe(kiln('mitts', 'room')['a.md']);
  });

  test('follows a file that was renamed and then rewritten', async () => {
    const { laptop, desktop } = twoMachines(
      { 'a.md': START },
      { 'a.md': `${START}- Mine\n` },
      { 'a.md': null, 'b.md': START },
    );
    desktop.commit({ 'b.md': list('Keeps hens', 'Maps over apps') });
    desktop.git('push');
    await laptop.sync();
    expect([laptop.git('ls-files', '*.md'), laptop.read('b.md')]).toEqual([
      'b.md',
      expect.stringMatching(/Mine.*hens|hens.*Mine/s),
    ]);
  });

  test('follows a file to the name that won, of two that the other side’s branches gave it', async () => {
    const { laptop, desktop } = twoMachines(
      { 'a.md': START },
      { 'a.md': `${START}- Mine\n` },
      { 'a.md': null, 'b.md': START },
    );
    const loser = desktop.git('rev-parse', 'HEAD');
    desktop.git('reset', '--hard', 'HEAD~');
    desktop.clock.offsetMs = 60_000;
    desktop.commit({ 'a.md': null, 'c.md': START });
    desktop.git('merge', '--strategy=ours', '--no-edit', loser);
    desktop.commit({ 'c.md': list('Keeps hens', 'Maps over apps') });
    desktop.git('push');
    await laptop.sync();
    expect([laptop.git('ls-files', '*.md'), laptop.read('c.md')]).toEqual(['c.md', expect.stringContaining('Mine')]);
  });

  test('keeps an entry pruned that the other side moved to another file', async () => {
    const moved = { 'a.md': list(TEA, DATES), 'b.md': list('Other', TABS) };
    const pruned = { 'a.md': list(TEA, DATES) };
    for (const [mine, theirs] of [
      [moved, pruned],
      [pruned, moved],
    ]) {
      const { laptop } = twoMachines({ 'a.md': START, 'b.md': list('Other') }, mine, theirs);
      await laptop.sync();
      expect([laptop.read('a.md'), laptop.read('b.md')]).toEqual([list(TEA, DATES), list('Other')]);
    }
  });

  test('handles modes, links, Latin-1, settings, and a file against a folder', async () => {
    const latin = (...entries) => Buffer.from(list(...entries), 'latin1');
    const config = (budgets) => JSON.stringify({ version: 1, later: budgets });
    const { laptop, desktop } = twoMachines(
      { 'run.sh': 'one\n', 'old.md': latin('café'), '.coppice/config.json': config({}) },
      {
        'run.sh': 'two\n',
        'old.md': latin('thé', 'café'),
        '.coppice/config.json': config({ a: 1 }),
        notes: 'a file\n',
      },
    );
    fs.chmodSync(path.join(desktop.folder, 'run.sh'), 0o755);
    fs.symlinkSync('old.md', path.join(desktop.folder, 'link.md'));
    desktop.commit({
      'old.md': latin('café', 'à demain'),
      '.coppice/config.json': config({ b: 2 }),
      'notes/x.md': list('x'),
    });
    await desktop.sync();
    await laptop.sync();
    expect(laptop.git('ls-files', '--format=%(objectmode) %(path)', 'run.sh', 'link.md', 'notes*')).toMatch(
      /^120000 link.md\n100644 notes \(\w{7}\)\n100644 notes\/x.md\n100755 run.sh$/,
    );
    expect(laptop.read('run.sh')).toBe('two\n');
    expect(fs.readFileSync(path.join(laptop.folder, 'old.md'))).toEqual(latin('thé', 'café', 'à demain'));
    expect(JSON.parse(laptop.read('.coppice/config.json')).later).toEqual({ a: 1, b: 2 });
    expect(laptop.git('status', '--porcelain')).toBe('');
  });

  test('joins unrelated histories, whatever the branch is called here', async () => {
    const { network } = twoMachines({ 'a.md': list(TEA, TABS) });
    const server = network.machine('server', { start: 'empty' });
    server.git('checkout', '-b', 'master');
    server.commit({ 'a.md': list(TEA, DATES) });
    await server.sync();
    expect(server.read('a.md').split('\n').sort()).toEqual(START.split('\n').sort());
    expect(network.git('branch', '--format=%(refname:short) %(objectname)')).toBe(
      `main ${server.git('rev-parse', 'HEAD')}`,
    );
  });

  test('merges several bases into one, so that a prune after either holds', async () => {
    const { laptop, desktop } = twoMachines(
      { 'a.md': list(TEA), 'b.md': list(TEA) },
      { 'a.md': list(TEA, TABS) },
      { 'b.md': list(TEA, DATES) },
    );
    desktop.git('fetch', laptop.folder, 'main');
    laptop.git('pull', '--no-rebase');
    desktop.git('merge', 'FETCH_HEAD');
    desktop.commit({ 'a.md': list(TEA) });
    laptop.commit({ 'b.md': list(TEA) });
    await desktop.sync();
    laptop.git('fetch');
    expect(laptop.git('merge-base', '--all', 'HEAD', 'origin/main').split('\n')).toHaveLength(2);
    await laptop.sync();
    expect([laptop.read('a.md'), laptop.read('b.md')]).toEqual([list(TEA), list(TEA)]);
  });

  test('names entries that now disagree', async () => {
    const [mine, theirs] = ['Use pnpm to install packages.', 'Never use pnpm to install packages.'];
    const { laptop } = twoMachines(
      { 'a.md': START },
      { 'a.md': `${START}- ${mine}\n` },
      { 'a.md': `${START}- ${theirs}\n` },
    );
    expect((await laptop.sync()).arrived.disagreements).toEqual([{ file: 'a.md', mine, theirs }]);
  });
});

describe('a conflict', () => {
  const edited = (word) => ({ 'a.md': list(TEA.replace('green', word), TABS, DATES) });

  test('moves nothing, survives a restart and further work, and names both machines', async () => {
    const { laptop, desktop, network } = twoMachines({ 'a.md': START }, edited('black'), {
      ...edited('white'),
      'b.md': list('New'),
    });
    await desktop.call('curate.remember', { file: 'b.md', text: 'Newer' });
    await desktop.sync();
    const head = laptop.git('rev-parse', 'HEAD');
    await expect(laptop.sync()).rejects.toMatchObject({ code: 'conflict' });
    expect([laptop.git('rev-parse', 'HEAD'), laptop.git('status', '--porcelain')]).toEqual([head, '']);

    const restarted = network.machine('laptop');
    await restarted.call('curate.remember', { file: 'a.md', text: 'Meanwhile' });
    const [conflict, ...others] = await restarted.call('sync.conflicts', {});
    expect(others).toEqual([]);
    expect(conflict).toMatchObject({
      file: 'a.md',
      base: TEA,
      mine: TEA.replace('green', 'black'),
      theirs: TEA.replace('green', 'white'),
    });
    expect(conflict.machines.mine).toBe('laptop');
    expect(await restarted.call('sync.state', {})).toMatchObject({ conflicts: 1, behind: 2 });
    expect(await restarted.call('sync.resolve', { id: conflict.id.slice(0, 6), take: 'theirs' })).toEqual({
      remaining: 0,
    });
    expect([laptop.read('a.md'), laptop.read('b.md')]).toEqual([
      `${edited('white')['a.md']}- Meanwhile\n`,
      list('New', 'Newer'),
    ]);
    expect(await restarted.call('sync.state', {})).toMatchObject({ conflicts: 0, behind: 0, lastFailure: null });
    const [{ arrived }] = await restarted.call('sync.history', {});
    expect(arrived.verdicts.map(({ machine }) => machine)).not.toContain('laptop');
  });

  test.each([
    ['mine', undefined, ['black']],
    ['both', undefined, ['black', 'white']],
    ['own', TEA.replace('green', 'mint'), ['mint']],
  ])('is settled with %s', async (take, text, words) => {
    const { laptop } = twoMachines({ 'a.md': START }, edited('black'), edited('white'));
    await settle(laptop, take, text);
    expect(laptop.read('a.md')).toBe(list(...words.map((word) => TEA.replace('green', word)), TABS, DATES));
  });

  test.each([
    ['mine', undefined, ['white'], 'white'],
    ['theirs', undefined, ['black'], 'black'],
    ['own', TEA.replace('green', 'mint'), ['black', 'white'], 'black'],
  ])('settled with %s puts the loser in the compost, and can be taken back', async (take, text, losers, undone) => {
    const { laptop } = twoMachines({ 'a.md': START }, edited('black'), edited('white'));
    const compost = async () => (await laptop.call('curate.compost', {})).map((own) => own.text.split(' ')[1]).sort();
    await settle(laptop, take, text);
    expect(await compost()).toEqual(losers);
    const chosen = laptop.read('a.md').match(/Drinks (\w+)/)[1];
    await laptop.call('memory.undo', {});
    expect([laptop.read('a.md'), await compost()]).toEqual([edited(undone)['a.md'], expect.arrayContaining([chosen])]);
  });

  test('settled in the person’s own words leaves no warning about text that is gone', async () => {
    const rule = (text) => ({ 'a.md': list(TEA, `${text} to install packages.`) });
    const { laptop } = twoMachines(rule('Use npm'), rule('Use pnpm'), rule('Use yarn'));
    await settle(laptop, 'own', 'Never use pnpm to install packages.');
    const history = await laptop.call('sync.history', {});
    expect(history.flatMap(({ arrived }) => arrived?.disagreements ?? [])).toEqual([]);
  });

  test('over a row whose table was removed can keep it in a whole table', async () => {
    const head = `${START}\n| glaze | cone |\n|---|---|\n`;
    const { laptop } = twoMachines(
      { 'a.md': `${head}| ash | 9 |\n` },
      { 'a.md': `${head}| ash | 9 |\n| iron | 10 |\n` },
      { 'a.md': START },
    );
    await expect(settle(laptop, 'own', 'Plain words')).rejects.toThrow(/row of a table/);
    expect(await settle(laptop, 'mine')).toMatchObject([{ mine: '| iron | 10 |', theirs: null }]);
    expect(laptop.read('a.md')).toBe(`${head}| iron | 10 |\n`);
  });

  test('arises where each side retired an entry for the one that the other retired', async () => {
    const { laptop, desktop } = twoMachines();
    const [tea, dates] = [await laptop.idOf(TEA), await laptop.idOf(DATES)];
    await laptop.call('curate.supersede', { ids: [tea], by: dates });
    await desktop.call('curate.supersede', { ids: [dates], by: tea });
    await desktop.sync();
    expect(await settle(laptop, 'mine')).toMatchObject([{ mine: DATES, theirs: TEA }]);
    expect([laptop.read('a.md'), await laptop.call('curate.compost', {})]).toMatchObject([
      list(TABS, DATES),
      [{ text: TEA }],
    ]);
  });

  test('leaves nothing in the queue that the person has just decided', async () => {
    const { laptop, desktop } = twoMachines({ 'a.md': START });
    for (const [machine, word] of [
      [laptop, 'black'],
      [desktop, 'white'],
    ])
      await machine.call('curate.edit', { id: await machine.idOf(TEA), text: TEA.replace('green', word) });
    await desktop.sync();
    const [conflict] = await settle(laptop, 'own', TEA.replace('green', 'mint'));
    expect(conflict.machines).toEqual({ mine: 'laptop', theirs: 'desktop' });
    await desktop.sync();
    expect([await laptop.call('review.queue', {}), await desktop.call('review.queue', {})]).toEqual([[], []]);
  });

  test('of an edit against a prune can bring the entry back', async () => {
    const { laptop } = twoMachines({ 'a.md': START }, { 'a.md': list(TABS, DATES) }, edited('white'));
    expect(await settle(laptop, 'both')).toMatchObject([{ base: TEA, mine: null }]);
    expect(laptop.read('a.md')).toBe(edited('white')['a.md']);
  });

  test.each([
    ['is none where both sides pruned an entry and added another', 'prune', undefined, ['Mine', 'Theirs']],
    ['of a prune and a new entry against an edit keeps the new entry', 'edit', 'theirs', ['Mine', `${DATES} always`]],
  ])('%s', async (_name, there, take, kept) => {
    const { laptop, desktop } = twoMachines();
    const id = await laptop.idOf(DATES);
    for (const [machine, text] of there === 'prune'
      ? [
          [laptop, 'Mine'],
          [desktop, 'Theirs'],
        ]
      : [[laptop, 'Mine']]) {
      await machine.call('curate.prune', { ids: [id] });
      await machine.call('curate.remember', { file: 'a.md', text });
    }
    if (there === 'edit') await desktop.call('curate.edit', { id, text: `${DATES} always` });
    await desktop.sync();
    if (take) expect(await settle(laptop, take)).toMatchObject([{ base: DATES, mine: null }]);
    else await laptop.sync();
    expect(laptop.read('a.md')).toBe(list(TEA, TABS, ...kept));
  });

  test('between binary files can keep both', async () => {
    const picture = (byte) => ({ 'a.png': Buffer.from([0, 255, byte]) });
    const { laptop } = twoMachines(picture(1), picture(2), picture(3));
    expect(await settle(laptop, 'both')).toMatchObject([{ kind: 'file', mine: expect.stringContaining('3 bytes') }]);
    const kept = laptop.git('ls-files', '*.png').split('\n');
    expect(kept.map((file) => fs.readFileSync(path.join(laptop.folder, file))[2])).toEqual([3, 2]);
  });

  test('between two new names keeps the edits of both sides', async () => {
    const { laptop } = twoMachines(
      { 'a.md': START },
      { 'a.md': null, 'b.md': `${START}- Mine\n` },
      { 'a.md': null, 'c.md': START },
    );
    await settle(laptop, 'theirs');
    expect([laptop.git('ls-files', '*.md'), laptop.read('c.md')]).toEqual(['c.md', `${START}- Mine\n`]);
  });

  test('refuses an unknown id and text that is no entry', async () => {
    const { laptop } = twoMachines({ 'a.md': START }, edited('black'), edited('white'));
    await laptop.sync().catch(() => {});
    const [{ id }] = await laptop.call('sync.conflicts', {});
    await expect(laptop.call('sync.resolve', { id: 'zzz', take: 'mine' })).rejects.toMatchObject({ code: 'not-found' });
    await expect(laptop.call('sync.resolve', { id, take: 'own', text: ' ' })).rejects.toMatchObject({ code: 'usage' });
  });
});

describe('one proposal decided on two machines', () => {
  async function proposed() {
    const { laptop, desktop } = twoMachines({ 'a.md': list(TEA) });
    const { id } = await laptop.call('review.propose', { changes: [{ file: 'a.md', add: TABS }], why: 'Seen twice' });
    await laptop.sync();
    await desktop.sync();
    await desktop.call('review.approve', { ids: [id] });
    return { laptop, desktop, ids: [id] };
  }

  test.each([
    ['applies once', () => {}, list(TEA, TABS)],
    ['stays pruned', async (machine) => machine.call('curate.prune', { ids: [await machine.idOf(TABS)] }), list(TEA)],
    [
      'stays edited',
      async (machine) => machine.call('curate.edit', { id: await machine.idOf(TABS), text: `${TABS} too` }),
      list(TEA, `${TABS} too`),
    ],
  ])('%s', async (_name, afterwards, expected) => {
    const { laptop, desktop, ids } = await proposed();
    await afterwards(desktop);
    await desktop.sync();
    await laptop.call('review.approve', { ids });
    await laptop.sync();
    expect(laptop.read('a.md')).toBe(expected);
  });

  test.each([
    ['mine', 'Coppice', list(TEA)],
    ['theirs', 'Coppice', list(TEA, TABS)],
    ['mine', 'git', list(TEA)],
  ])('in opposite ways is a conflict: %s, merged by %s', async (take, merger, expected) => {
    const { laptop, desktop, ids } = await proposed();
    await desktop.sync();
    await laptop.call('review.reject', { ids, why: 'No' });
    if (merger === 'git') laptop.git('pull', '--no-rebase');
    expect(await settle(laptop, take)).toMatchObject([
      { kind: 'verdict', file: 'a.md', machines: { mine: 'laptop', theirs: 'desktop' } },
    ]);
    await desktop.sync();
    expect([laptop.read('a.md'), desktop.read('a.md')]).toEqual([expected, expected]);
    expect([await desktop.call('sync.conflicts', {}), await desktop.call('review.queue', {})]).toEqual([[], []]);
    expect(await laptop.call('curate.compost', {})).toMatchObject(take === 'mine' ? [{ text: TABS }] : []);
    await laptop.call('memory.undo', {});
    expect([laptop.read('a.md'), await laptop.call('review.queue', {})]).toMatchObject([list(TEA), [{ id: ids[0] }]]);
  });
});

test('the verdict that loses is taken out in full, however long its text, and only where it differs', async () => {
  const long = `A long note${' that goes on'.repeat(200)}`;
  const { laptop, desktop } = twoMachines({ 'a.md': list(TEA, long) });
  const changes = [
    { file: 'a.md', add: TABS },
    { file: 'a.md', replace: long, with: `${long} and ends` },
    { file: 'b.md', content: list(DATES) },
  ];
  const { id } = await laptop.call('review.propose', { changes, why: 'Seen twice' });
  await laptop.sync();
  await desktop.sync();
  await desktop.call('review.approve', { ids: [id] });
  await desktop.sync();
  const { n } = (await laptop.call('review.queue', {}))[0].changes.find(({ after }) => after === TABS);
  await laptop.call('review.decide', { id, verdicts: [{ n, accept: true }] });
  await settle(laptop, 'mine');
  expect([laptop.read('a.md'), laptop.git('ls-files', '*.md')]).toEqual([list(TEA, long, TABS), 'a.md']);
});
