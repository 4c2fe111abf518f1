import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { foldersOfMemory } from '#core/base/machine';
import { scratchMemory } from '#core/testing/scratch';
import { appendEvent, eventPath } from './append';
import { readLedger } from './read';

const MONTH_MS = 32 * 86_400_000;

function scratchLedger() {
  const { environment, folder, clock } = scratchMemory();
  const folders = foldersOfMemory(environment, folder);
  const append = (fields, laterMs = 1000) => {
    clock.offsetMs += laterMs;
    return appendEvent(environment, folder, fields);
  };
  return {
    append,
    folders,
    fileOf: (event) => path.join(folder, eventPath(event)),
    read: () => readLedger({ environment, folder, folders }),
    readAsNewProcess: () => readLedger({ environment: { ...environment }, folder, folders }),
  };
}

const idsOf = (events) => events.map(({ id }) => id);

test('events come back oldest first over months, kinds of a later release among them', () => {
  const { append, read } = scratchLedger();
  const events = [append({ kind: 'later', extra: 1 }), append({ kind: 'other' }), append({ kind: 'later' }, MONTH_MS)];
  const { ledger, problems } = read();
  expect([ledger.events, problems]).toEqual([events, []]);
  expect(ledger.activeEvents('later')).toEqual([events[0], events[2]]);
  expect([ledger.byId.get(events[1].id), ledger.byId.has('missing')]).toEqual([events[1], false]);
  expect([ledger.lastTimeOf(events[0].machine.id), ledger.lastTimeOf('constructor')]).toEqual([
    events[2].at,
    undefined,
  ]);
});

test('an undone event is no longer active, and stays in the story of its subject', () => {
  const { append, read } = scratchLedger();
  const [first, second] = [append({ kind: 'note', subjects: ['a'] }), append({ kind: 'note', subjects: ['b'] })];
  append({ kind: 'undo', undoes: [first.id] }, MONTH_MS);
  const { ledger } = read();
  expect(ledger.activeEvents('note')).toEqual([second]);
  expect([ledger.isUndone(first.id), ledger.about('a')]).toEqual([true, [first]]);
});

test('a new event must follow all that nothing else has followed, whatever the clocks say', () => {
  const { append, read } = scratchLedger();
  const first = append({ kind: 'note', subjects: ['a'] });
  const slowClock = append({ kind: 'note', subjects: ['a'], follows: [first.id] }, -MONTH_MS);
  const rival = append({ kind: 'note', subjects: ['a'], follows: [first.id] }, 2 * MONTH_MS);
  expect(read().ledger.latestOn(['a', 'unknown'])).toEqual(idsOf([slowClock, rival]));
});

test('a damaged event is named and hides no other, and counts again once restored', () => {
  const { append, read, fileOf } = scratchLedger();
  const events = [append({ kind: 'note' }), append({ kind: 'note' })];
  const whole = fs.readFileSync(fileOf(events[0]));
  fs.writeFileSync(fileOf(events[0]), whole.subarray(0, 20));
  const damaged = read();
  expect(damaged.ledger.events).toEqual([events[1]]);
  expect(damaged.problems).toMatchObject([{ file: eventPath(events[0]) }]);
  fs.writeFileSync(fileOf(events[0]), whole);
  expect([read().ledger.events, read().problems]).toEqual([events, []]);
});

test('the reading is reused until an event comes or goes', () => {
  const { append, read, fileOf } = scratchLedger();
  append({ kind: 'note' });
  const before = read();
  expect(read()).toBe(before);
  const added = append({ kind: 'note' });
  expect(read().key).not.toBe(before.key);
  fs.rmSync(fileOf(added));
  expect([read().key, read().ledger.events]).toEqual([before.key, before.ledger.events]);
});

test('a new process gives the same events from the stored index, and from a damaged one', () => {
  const { append, read, readAsNewProcess, folders } = scratchLedger();
  const events = [append({ kind: 'note' }), append({ kind: 'other' }), append({ kind: 'note' }, MONTH_MS)];
  // Only folders that have been still for a while are indexed.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  read();
  // These join the stored ones, whose month has been still since.
  events.push(append({ kind: 'note', subjects: ['entry:a'] }), append({ kind: 'other' }));
  expect(readAsNewProcess().ledger.about('entry:a')).toEqual([events[3]]);
  const stored = fs
    .readdirSync(folders.cache, { recursive: true })
    .filter((file) => fs.statSync(path.join(folders.cache, file)).isFile());
  expect(stored.length).toBeGreaterThan(0);
  expect(readAsNewProcess().ledger.events).toEqual(events);
  for (const file of stored.sort()) {
    fs.writeFileSync(path.join(folders.cache, file), '{');
    expect(readAsNewProcess().ledger.events).toEqual(events);
  }
});
