import { expect, test } from 'vitest';
import { list } from './testing/network';
import { START, twoMachines } from './testing/two-machines';

const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`;
const KEY_LINE = 'b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQ';
const KEY = ['-----BEGIN OPENSSH ', 'PRIVATE KEY-----\n', KEY_LINE, '\n-----END OPENSSH PRIVATE KEY-----'].join('');

async function stopped(machine) {
  const failure = await machine.sync().catch((error) => error);
  const found = await machine.call('sync.secrets', {});
  expect(failure.code).toBe('secret');
  expect(JSON.stringify([failure.message, found, await machine.call('sync.history', {})])).not.toContain(TOKEN);
  return { found, ids: found.map(({ id }) => id) };
}

test('a secret that was removed again still stops the push, and a false alarm can be allowed', async () => {
  const { laptop, desktop, network } = twoMachines(undefined, { 'b.md': list(`Deploy with ${TOKEN}`) });
  laptop.commit({ 'b.md': list('Deploy by hand') });
  const { found, ids } = await stopped(laptop);
  expect(found).toMatchObject([
    { file: 'b.md', line: 3, kind: 'a GitHub token', commit: laptop.git('rev-parse', 'HEAD~') },
  ]);
  expect(network.git('rev-list', '--count', 'main')).toBe('2');
  await laptop.call('sync.allowSecrets', { ids });
  expect((await laptop.sync()).sent).toBe(2);
  expect((await desktop.sync()).received).toBe(2);
});

test('what the remote already holds does not stop a push', async () => {
  const { laptop } = twoMachines({ 'a.md': list('One', `Deploy with ${TOKEN}`) });
  await laptop.call('curate.prune', { ids: [await laptop.idOf('One')] });
  laptop.commit({ 'b.md': list(`Moved: ${TOKEN}`) });
  expect((await laptop.sync()).sent).toBe(2);
});

test('leaving a secret out rebuilds only unpushed commits, through a merge, and keeps a rescue ref', async () => {
  const { laptop, desktop, network } = twoMachines(undefined, undefined, { 'c.md': list('Theirs') });
  laptop.commit({
    'a.md': `${START}- Deploy with ${TOKEN} on Fridays\n- The key is\n  ${KEY.replaceAll('\n', '\n  ')}\n`,
  });
  await laptop.call('review.approve', { ids: [(await laptop.call('review.queue', {}))[0].id] });
  await laptop.call('curate.pin', { ids: [await laptop.idOf(`Deploy with ${TOKEN} on Fridays`)] });
  laptop.git('commit', '--allow-empty', '-m', `Rotate ${TOKEN}`);
  laptop.write({ 'a.md': `${laptop.read('a.md')}- Draft\n` });
  const { ids } = await stopped(laptop);
  const head = laptop.git('rev-parse', 'HEAD');
  const { rescue } = await laptop.call('sync.omitSecrets', { ids });
  await laptop.sync();

  expect(laptop.git('rev-parse', rescue)).toBe(head);
  expect(laptop.git('status', '--porcelain')).toBe(' M a.md');
  expect(laptop.read('a.md')).toContain(`${START}- Deploy with [secret removed] on Fridays\n`);
  expect(network.git('cat-file', '--batch-all-objects', '--batch')).not.toMatch(
    new RegExp(`${TOKEN.slice(0, 12)}|${KEY_LINE}`),
  );
  expect(network.git('fsck', '--strict')).toBe('');
  expect(await desktop.sync()).toMatchObject({ sent: 0 });
  const queued = (await desktop.call('review.queue', {})).flatMap(({ files }) => files);
  expect(queued).not.toContain('a.md');
  expect(await desktop.call('curate.lostPins', {})).toEqual([]);
});
