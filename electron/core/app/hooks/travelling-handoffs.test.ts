import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY_MS } from '#shared/calendar';
import { HANDOFFS } from '#shared/format/paths';
import { scratchProject } from '#core/actions/journal/testing';
import { createNetwork, list } from '#core/actions/sync/testing/network';
import { createCore } from '../core';
import { runHook } from './run-hook';

async function start() {
  const network = createNetwork();
  onTestFinished(network.close);
  network.seed({ 'AGENTS.md': list('Be brief.') });

  function join(name) {
    const machine = network.machine(name);
    const cwd = scratchProject(machine.environment, 'tide', 'git@forge.example:robin/tide.git').root;
    // A one-line script stands in for the built command line, so hooks start no background work.
    const script = path.join(machine.environment.home, 'cli.cjs');
    fs.writeFileSync(script, `console.log('{"serverInfo": {}}')`);
    const environment = { ...machine.environment, launch: { executable: process.execPath, script } };
    const { call, close } = createCore({ environment, host: 'cli', folder: machine.folder });
    onTestFinished(close);
    const hook = async (event, fields = {}) => {
      const input = JSON.stringify({ session_id: 'one', cwd, ...fields });
      return (
        (await runHook(environment, { agent: 'claude', event, parent: 0, input })).hookSpecificOutput
          ?.additionalContext ?? ''
      );
    };
    return {
      ...machine,
      call,
      cwd,
      hook,
      sync: (input = {}) => call('sync.run', input),
      ask: (prompt) => hook('prompt', { prompt }),
      travel: (travels) => call('projects.setHandoff', { name: 'tide', travels }),
      resume: async () => (await call('journal.resume', { project: 'tide' })).text,
    };
  }

  const [laptop, desktop] = [join('laptop'), join('desktop')];
  for (const { call, cwd } of [laptop, desktop])
    await call('agents.setup', { agents: ['claude'] }).then(() => call('projects.add', { folder: cwd }));
  const sent = () => network.files().filter((file) => file.startsWith(HANDOFFS));
  return { laptop, desktop, sent, published: () => network.git('log', '--all', '-p', '-m') };
}

test('unfinished work stays here until chosen, then reaches a session elsewhere, masked, and can be withdrawn', async () => {
  const { laptop, desktop, sent, published } = await start();
  const token = `ghp_${'a1B2c3D4e'.repeat(4)}`;
  await laptop.ask(
    `Convert feet to metres with ${token}, password="Tr0ub4dor3xyz" and postgres://robin:h0rseBattery9@db.tide.dev/x`,
  );
  await laptop.hook('stop', { last_assistant_message: 'Half of the tables are done.' });
  await laptop.sync();
  expect(published()).not.toContain('Convert feet');

  await laptop.travel(true);
  await laptop.sync();
  expect(published()).not.toMatch(/ghp_a1B2|Tr0ub4dor|h0rseBattery/);
  expect((await laptop.sync()).sent).toBe(0);
  expect(await desktop.hook('start')).not.toContain('Convert feet');
  await desktop.sync();
  const told = /left off on another machine, laptop[^]*Convert feet[^]*Half of the tables/;
  expect(await desktop.ask('continue')).toMatch(told);
  expect(await desktop.ask('go on')).toBe('');
  expect(await desktop.hook('start', { source: 'resume' })).toMatch(told);
  expect(await desktop.call('review.queue', {})).toMatchObject([{ claims: { source: 'setup' } }]);
  expect((await desktop.call('projects.list', {})).projects).toMatchObject([{ handoffTravels: false }]);

  await laptop.travel(false);
  await laptop.sync();
  await desktop.sync();
  expect(sent()).toEqual([]);
  expect(await desktop.hook('start', { source: 'resume' })).not.toContain('laptop');
});

test('two machines that both send never conflict, keep one file each, and the newest work leads', async () => {
  const { laptop, desktop, sent } = await start();
  for (const machine of [laptop, desktop]) await machine.travel(true);
  for (const round of ['first', 'second']) {
    await laptop.ask(`Draw the ${round} moon`);
    await desktop.ask(`Plot the ${round} tide`);
    for (const machine of [laptop, desktop, laptop]) await machine.sync();
  }
  expect(sent()).toHaveLength(2);
  expect(await laptop.resume()).toMatch(/another machine, desktop.*\n- Last request: Plot the second tide/);
  expect(await desktop.resume()).toMatch(/left off \(.*\n- Last request: Plot the second tide/);
  laptop.clock.offsetMs = 15 * DAY_MS;
  await laptop.sync();
  expect([sent().length, await laptop.resume()]).toEqual([1, expect.not.stringContaining('left off')]);
});

test.each([
  ['it is turned off', ({ laptop }) => laptop.travel(false)],
  ['the project is ignored here', ({ laptop }) => laptop.call('projects.set', { name: 'tide', mode: 'ignored' })],
  [
    'another machine makes the project local',
    async ({ desktop }) => {
      await desktop.sync();
      await desktop.call('projects.set', { name: 'tide', mode: 'local' });
      await desktop.sync();
    },
  ],
])('a committed handoff is not pushed once %s', async (_name, change) => {
  const machines = await start();
  const { laptop, published } = machines;
  await laptop.sync();
  await laptop.travel(true);
  for (const prompt of ['Price the merger', 'Announce the merger']) {
    await laptop.ask(prompt);
    await laptop.sync({ direction: 'pull' });
  }
  expect(laptop.git('log', '-p')).toContain('Price the merger');
  await change(machines);
  await laptop.sync();
  expect([published(), laptop.git('status', '--porcelain')]).toEqual([expect.not.stringContaining('merger'), '']);
});

test('what arrives is checked, and a private project neither takes nor sends one', async () => {
  const { laptop } = await start();
  const at = (offset) => new Date(Date.now() + offset).toISOString();
  const handoff = {
    project: 'tide',
    machine: 'boat',
    agent: 'codex',
    at: at(-1000),
    reply: null,
    branch: null,
    changed: [],
  };
  laptop.write({
    [`${HANDOFFS}/a.json`]: '{"project": "ti',
    [`${HANDOFFS}/b.json`]: JSON.stringify({ ...handoff, at: at(DAY_MS), request: 'From tomorrow' }),
    [`${HANDOFFS}/c.json`]: JSON.stringify({
      ...handoff,
      request: 'Moor\n# the boat',
      reply: 'Done <!-- and more -->',
    }),
  });
  expect(await laptop.resume()).toContain('- Last request: Moor # the boat\n- Last reply: (left out');
  await laptop.call('projects.set', { name: 'tide', mode: 'local' });
  expect(await laptop.resume()).not.toContain('boat');
  await expect(laptop.travel(true)).rejects.toThrow('is local');
});
