import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cloneMemory } from './clone';
import { serveOverHttp } from './testing/http-remote';
import { createNetwork, list } from './testing/network';

describe.each(['installed', 'missing'])('cloning with git %s', (git) => {
  async function arrange() {
    const network = createNetwork();
    const server = await serveOverHttp(network.remote);
    onTestFinished(server.close);
    onTestFinished(network.close);
    const laptop = network.machine('laptop', { start: 'nothing', git });
    const clone = (token = server.token) =>
      cloneMemory(laptop.core.context(), { url: server.url, folder: laptop.folder, token });
    return { network, laptop, clone };
  }

  test('takes the branch that exists, whatever HEAD names there', async () => {
    const { network, laptop, clone } = await arrange();
    network.seed({ 'notes/a.md': list('One') });
    network.git('branch', '-m', 'main', 'trunk');
    network.git('symbolic-ref', 'HEAD', 'refs/heads/master');
    expect(await clone()).toEqual({ empty: false });
    expect([laptop.read('notes/a.md'), laptop.git('status', '-sb')]).toEqual([list('One'), '## trunk...origin/trunk']);
    expect(laptop.git('fsck', '--strict')).toBe('');
  });

  test('leaves nothing after a wrong token, accepts an empty remote, and never clones over files', async () => {
    const { laptop, clone } = await arrange();
    await expect(clone('stale')).rejects.toMatchObject({ code: 'authentication' });
    expect(fs.readdirSync(laptop.folder)).toEqual([]);
    expect(await clone()).toEqual({ empty: true });
    await expect(clone()).rejects.toMatchObject({ code: 'already-exists' });
    expect(laptop.git('symbolic-ref', 'HEAD')).toBe('refs/heads/main');
  });
});
