import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { connectCore } from './core-client';

/** Stands in for Electron's utility process, and answers only `memory.state`. */
function connect() {
  const forks = [];
  const events = [];
  const fork = async (folder) => {
    const child = Object.assign(new EventEmitter(), {
      folder,
      kill: () => child.emit('exit', 1),
      postMessage({ kind, id, name }) {
        if (kind === 'close') child.emit('exit', 0);
        if (name === 'memory.state')
          child.emit('message', { kind: 'result', id, result: { value: { folder: '/opened' } } });
      },
    });
    forks.push(child);
    return child;
  };
  const onCrash = vi.fn();
  const core = connectCore({ fork, folder: '/first', onCrash });
  core.subscribe((event) => events.push(event));
  const crash = async () => {
    await new Promise(setImmediate);
    forks.at(-1).kill();
    await new Promise(setImmediate);
  };
  return { core, forks, events, crash, onCrash };
}

test('a crash fails the calls in flight, and restarts on the memory that was open', async () => {
  const { core, forks, events, crash } = connect();
  await core.call('memory.state', {});
  const pending = core.dispatch('memory.status', {});
  await crash();
  expect((await pending).error.code).toBe('core-stopped');
  expect(forks.map(({ folder }) => folder)).toEqual(['/first', '/opened']);
  expect(events.map(({ name }) => name)).toEqual(['restarted', 'changed']);
});

test('after three crashes it says so and waits for a call', async () => {
  const { core, forks, events, crash } = connect();
  for (let count = 0; count < 3; count++) await crash();
  expect(forks).toHaveLength(3);
  expect(events.at(-1).data.problem).toContain('keeps stopping');
  await core.call('memory.state', {});
  expect(events.at(-1).data.problem).toBeNull();
});

test('visiting another memory and closing are no crashes', async () => {
  const { core, forks, onCrash } = connect();
  core.visit('/other');
  await core.close();
  expect(forks.map(({ folder }) => folder)).toEqual(['/first', '/other']);
  expect(onCrash).not.toHaveBeenCalled();
  expect((await core.dispatch('memory.state', {})).error.code).toBe('core-stopped');
});
