import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CoppiceError } from '#shared/errors';
import { mergeText } from '#shared/diff/merge';
import { sectionNames } from '#shared/diff/sections';
import { DIALECTS, documentsOf, editByHand, handEdit } from '#shared/diff/testing/documents';
import { readingsOf, readsAsOneOf, readsTheSame } from '#shared/diff/testing/readings';
import { parseFile } from '#shared/markdown/parse';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { scratchMemory } from '#core/testing/scratch';

function memoryWith(text, file = 'a.md') {
  const memory = scratchMemory({ [file]: text, 'other.md': '- Something else\n' }, { withoutGit: true });
  const entries = async () => (await readSnapshot(memory.context)).entries().filter((entry) => entry.file === file);
  return {
    ...memory,
    entries,
    text: () => (fs.existsSync(path.join(memory.folder, file)) ? memory.read(file) : ''),
    idOf: async (words) => (await entries()).find((entry) => entry.text.includes(words)).id,
    propose: async (change) =>
      (await memory.call('review.propose', { changes: [{ file, ...change }], why: 'Seen' })).id,
    shown: async (id) => (await memory.call('review.queue', {})).find((item) => item.id === id),
  };
}

const KILN = '# Kiln\n\n## Always\n\n- Wear gloves.\n\n## Never\n\n- Sand indoors.\n';
const ALWAYS = '# Kiln\n\n## Always\n\n- Wear gloves.\n';

describe('what would change another entry is refused', () => {
  const TABLE = '| glaze | cone |\n|---|---|\n| ash | 9 |\n| tenmoku | 10 |\n';
  const prune =
    (words) =>
    async ({ call, idOf }) =>
      call('curate.prune', { ids: [await idOf(words)] });
  const supersede =
    (words, text) =>
    async ({ call, idOf }) =>
      call('curate.supersede', { ids: [await idOf(words)], with: text });
  const approve =
    (change) =>
    async ({ call, propose }) =>
      call('review.approve', { ids: [await propose(change)] });
  test.each([
    ['adding in an open fence', 'Run:\n\n```sh\nmake\n', approve({ add: 'Glaze.' }), /unclosed code fence/],
    [
      'pruning the lead-in of an indented list',
      '- Gloves.\n\nNever:\n\n  - Sand.\n',
      prune('Never'),
      /part of "Gloves/,
    ],
    [
      'giving a list to another lead-in',
      'Always:\n\n- Gloves.\n\nNever:\n\n- Sand.\n',
      prune('Never'),
      /under "Always:"/,
    ],
    ['opening a comment', 'First.\n\n- Keep.\n\n<!-- end -->\n', supersede('First', '<!-- opens'), /comment/],
    [
      'typing a heading over other entries',
      '# T\n\nFirst.\n\n- Keep.\n',
      supersede('First', '# Never'),
      /under "# Never"/,
    ],
    ['making front matter', 'First.\n\n---\nkey: value\n\nLast.\n', prune('First'), /front matter/],
    ['plain words for a row', TABLE, supersede('ash', 'Ash is gone'), /between their cells/],
    ['a NUL in an entry', KILN, approve({ add: 'Split on \0.' }), /NUL/],
    ['a NUL in a whole text', KILN, approve({ content: `${KILN}- Split on \0.\n` }), /NUL/],
  ])('%s', async (_name, text, act, message) => {
    const memory = memoryWith(text);
    await expect(act(memory)).rejects.toThrow(message);
    expect(memory.text()).toBe(text);
  });

  test('removing a section that has gained an entry, or only its heading', async () => {
    const { call, commit, propose, text } = memoryWith(KILN);
    const id = await propose({ content: ALWAYS });
    await expect(call('review.decide', { id, verdicts: [{ n: 1, accept: true }] })).rejects.toThrow(
      /under "## Always"/,
    );
    commit({ 'a.md': `${KILN}- Open the hot kiln.\n` });
    await expect(call('review.approve', { ids: [id] })).rejects.toMatchObject({ code: 'changes-meaning' });
    expect(text()).toBe(`${KILN}- Open the hot kiln.\n`);
  });

  test('but a proposal may set out to add or remove a heading', async () => {
    const memory = memoryWith(KILN);
    for (const content of [KILN.replace('## Never\n\n', ''), KILN]) {
      await approve({ content })(memory);
      expect(memory.text()).toBe(content);
    }
  });
});

describe('a place that has changed', () => {
  test('is asked about if it is gone, and accepting puts the heading back', async () => {
    const { call, commit, propose, shown, text } = memoryWith(KILN);
    const id = await propose({ add: 'Open the hot kiln.', under: 'Never' });
    commit({ 'a.md': ALWAYS });
    expect((await shown(id)).warnings).toMatchObject([
      { kind: 'outdated', message: expect.stringContaining('heading') },
    ]);
    await expect(call('review.approve', { ids: [id] })).rejects.toMatchObject({ code: 'outdated' });
    await call('review.decide', { id, verdicts: [{ n: 1, accept: true, current: null }] });
    expect(text()).toBe(KILN.replace('Sand indoors', 'Open the hot kiln'));
  });

  test('is followed through a rename, and shown by its new name', async () => {
    const { call, commit, propose, shown, text } = memoryWith(KILN);
    const id = await propose({ add: 'Rush.', under: 'Never' });
    commit({ 'a.md': KILN.replace('Never', 'Avoid') });
    expect((await shown(id)).changes[0].headings).toEqual(['Kiln', 'Avoid']);
    await call('review.approve', { ids: [id] });
    expect(text()).toBe(`${KILN.replace('Never', 'Avoid')}- Rush.\n`);
  });

  test('gets its heading back with a restored entry', async () => {
    const { call, commit, idOf, text } = memoryWith(KILN);
    const id = await idOf('Sand');
    await call('curate.prune', { ids: [id] });
    commit({ 'a.md': ALWAYS });
    await call('curate.restore', { id });
    expect(text()).toBe(KILN);
  });

  test('keeps its heading when the entry that opened it is undone', async () => {
    const { call, text } = memoryWith(ALWAYS);
    const { event } = await call('curate.remember', { file: 'a.md', text: 'Rush.', under: 'Never' });
    await call('curate.remember', { file: 'a.md', text: 'Sand indoors.', under: 'Never' });
    await call('memory.undo', { event });
    expect(text()).toBe(KILN);
  });
});

test('proposals on sibling sub-items both apply, and the second is shown against the first', async () => {
  const { call, propose, shown, text } = memoryWith('- Kiln\n  - wear gloves\n  - vent the room\n');
  const first = await propose({ replace: 'wear gloves', with: 'wear mitts' });
  const second = await propose({ replace: 'vent the room', with: 'vent the shed' });
  await call('review.approve', { ids: [first] });
  expect((await shown(second)).changes).toMatchObject([
    { before: 'Kiln\n  - wear mitts\n  - vent the room', after: 'Kiln\n  - wear mitts\n  - vent the shed' },
  ]);
  await call('review.approve', { ids: [second] });
  expect(text()).toBe('- Kiln\n  - wear mitts\n  - vent the shed\n');
});

test.each([
  ['## Notes\n\n- a\n\n## Notes\n\n- b\n\n## End\n', 'Notes (2)'],
  ['## Kiln\n### Notes\n- a\n## Wheel\n### Notes\n- b\n## End\n', 'Wheel › Notes'],
])('an entry can be added under the second of two headings with one title: %j', async (start, under) => {
  const { call, text } = memoryWith(start);
  expect((await call('files.read', { file: 'a.md' })).headings).toContain(under);
  await call('curate.remember', { file: 'a.md', text: 'new', under });
  expect(text()).toBe(start.replace('- b\n', '- b\n- new\n'));
});

describe('random actions change no other line’s meaning', () => {
  const step = fc.record({
    action: fc.constantFrom(
      'propose',
      'propose',
      'approve',
      'approve',
      'prune',
      'prune',
      'restore',
      'undo',
      'merge',
      'edit',
    ),
    pick: fc.nat(1000),
    edit: handEdit,
  });
  const marksIn = (text) => text?.match(/m\d+x/g) ?? [];

  async function run(file, start, steps) {
    const { call, commit, entries, propose, shown, text } = memoryWith(start, file);
    const [waiting, events, texts] = [[], [], [start]];
    /** How each line has read at any time, or was proposed to. */
    const known = new Map();
    const remember = (version) => {
      for (const [mark, reading] of readingsOf(file, version)) known.set(mark, [...(known.get(mark) ?? []), reading]);
    };

    /** Each gives the marks that it may take away. */
    const actions = {
      async propose({ choose, edit, first }) {
        const under = choose([undefined, ...sectionNames(parseFile(file, text())).keys()]);
        const id = await propose(
          choose([{ add: `Learned m${first}x`, under }, { content: editByHand(text(), [edit], first) }], 7),
        );
        remember((await call('review.source', { id }))[0].after);
        waiting.push(id);
      },
      async approve({ choose }) {
        const item = await shown(choose(waiting));
        if (!item) return [];
        const verdicts = item.changes.map(({ n, outdated }) => ({
          n,
          accept: !outdated || !!outdated.placeIsGone,
          current: null,
        }));
        events.push((await call('review.decide', { id: item.id, verdicts })).event);
        return item.changes.flatMap(({ before }) => marksIn(before));
      },
      async prune({ choose }) {
        const entry = choose(await entries());
        if (entry) events.push((await call('curate.prune', { ids: [entry.id] })).event);
        return marksIn(entry?.wholeFile ? texts.at(-1) : entry?.text);
      },
      async restore({ choose }) {
        const retired = choose(await call('curate.compost', {}));
        if (retired) events.push((await call('curate.restore', { id: retired.id })).event);
      },
      async undo({ choose }) {
        const id = choose(events);
        if (id) await call('memory.undo', { event: id });
        return brought.get(id);
      },
      async merge({ choose, edit, first }) {
        const base = choose(texts.slice(-3));
        const typed = editByHand(base, [edit], first);
        const merged = mergeText(file, base, typed, text());
        if (merged.collisions.length || !text()) return [];
        remember(typed);
        events.push((await call('files.save', { file, base: text(), text: merged.text })).event);
        return marksIn(base).filter((mark) => !typed.includes(mark));
      },
    };
    const brought = new Map();

    for (const [at, { action, pick, edit }] of steps.entries()) {
      const [before, first, count] = [text(), 1000 + at, events.length];
      remember(before);
      if (action === 'edit') {
        const edited = editByHand(before, [edit], first);
        if (edited !== before) commit({ [file]: edited });
        texts.push(edited);
        continue;
      }
      const choose = (list, divisor = 1) => list[Math.floor(pick / divisor) % list.length];
      const named = await actions[action]({ choose, edit, first }).catch((error) => {
        if (!(error instanceof CoppiceError)) throw error;
        expect(text()).toBe(before);
      });
      const [then, now] = [readingsOf(file, before), readingsOf(file, text())];
      for (const [mark, reading] of then) {
        if (named?.includes(mark) && !now.has(mark)) continue;
        expect(now.has(mark), `${action} lost ${mark}`).toBe(true);
        // Only an edit that was written with a new heading, or its undoing, may give a heading another parent.
        const holds = /prune|restore/.test(action)
          ? readsTheSame(reading, now.get(mark))
          : readsAsOneOf([reading], now.get(mark));
        expect(holds, `${action} changed ${mark}:\n${before}\n→\n${text()}`).toBe(true);
      }
      const arrived = [...now.keys()].filter((mark) => !then.has(mark));
      for (const mark of arrived)
        expect(
          readsAsOneOf(known.get(mark), now.get(mark)),
          `${action} misplaced ${mark}:\n${before}\n→\n${text()}`,
        ).toBe(true);
      if (events.length > count) brought.set(events.at(-1), arrived);
      texts.push(text());
    }
  }

  test.each(Object.keys(DIALECTS))('in the %s dialect', { timeout: 600_000 }, async (dialect) => {
    const [file] = DIALECTS[dialect];
    await fc.assert(
      fc.asyncProperty(documentsOf(dialect), fc.array(step, { minLength: 20, maxLength: 20 }), (start, steps) => {
        expect(parseFile(file, start).dialect).toBe(dialect);
        return run(file, start, steps);
      }),
      {
        seed: Number(process.env.SEED ?? 14) + dialect.length,
        numRuns: Number(process.env.RUNS ?? 1),
        endOnFailure: true,
      },
    );
  });
});
