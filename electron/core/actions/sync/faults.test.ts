import { describe, expect, onTestFinished, test } from 'vitest';
import { serveOverHttp } from './testing/http-remote';
import { list } from './testing/network';
import { serveOverSsh, whyNoSshd } from './testing/ssh-remote';
import { START, twoMachines } from './testing/two-machines';

describe.each(['installed', 'missing'])('over HTTP, with git %s', (git) => {
  async function online() {
    const { network, desktop } = twoMachines();
    const server = await serveOverHttp(network.remote);
    onTestFinished(server.close);
    const laptop = network.machine('laptop', { git });
    await laptop.call('sync.setRemote', {
      url: server.url.replace('//', `//robin:${encodeURIComponent(server.token)}@`),
    });
    const pushFromDesktop = (text) => {
      desktop.git('pull');
      desktop.commit({ 'a.md': `${desktop.read('a.md')}- ${text}\n` });
      desktop.git('push');
    };
    return { network, laptop, server, pushFromDesktop };
  }

  test('goes round again when the remote moves during the push', async () => {
    const { network, laptop, server, pushFromDesktop } = await online();
    expect(laptop.read('.git/config')).not.toContain('sesame');
    await laptop.call('curate.remember', { file: 'a.md', text: 'Mine' });
    server.intercept = (request) => {
      if (!/^POST .*receive-pack/.test(request)) return;
      server.intercept = null;
      pushFromDesktop('Just in time');
    };
    expect(await laptop.sync()).toMatchObject({ received: 1, sent: 2, ahead: 0 });
    expect(network.git('show', 'main:a.md').split('\n').sort()).toEqual(
      `${START}- Mine\n- Just in time`.split('\n').sort(),
    );
  });

  test('finishes after the connection is cut in any request', async () => {
    const { network, laptop, server, pushFromDesktop } = await online();
    const texts = [];
    let requests = Infinity;
    for (let cutAt = 1; cutAt <= requests; cutAt++) {
      const [mine, theirs] = [`Mine ${cutAt}`, `Theirs ${cutAt}`];
      texts.push(mine, theirs);
      pushFromDesktop(theirs);
      laptop.commit({ 'a.md': `${laptop.read('a.md')}- ${mine}\n` });
      let seen = 0;
      server.intercept = () => (++seen >= cutAt ? 'midway' : undefined);
      const outcome = await laptop.sync().catch((error) => error);
      if (seen < cutAt) requests = seen;
      else expect(outcome).toMatchObject({ code: 'network' });
      expect(laptop.git('fsck', '--no-dangling')).toBe('');
      server.intercept = null;
      expect(await laptop.sync()).toMatchObject({ ahead: 0, behind: 0 });
    }
    expect(requests).toBeGreaterThan(3);
    expect(`${network.git('show', 'main:a.md')}\n`.split('\n').sort()).toEqual(
      (START + list(...texts).slice(9)).split('\n').sort(),
    );
  });

  test('can be cancelled, which is no failure', async () => {
    const { laptop, server } = await online();
    server.intercept = () => (laptop.core.cancel('sync'), 'silence');
    expect(await laptop.core.dispatch('sync.run', {}, 'sync')).toMatchObject({ error: { code: 'cancelled' } });
    expect(await laptop.call('sync.state', {})).toMatchObject({ running: false, lastFailure: null });
  });
});

test('two machines merge over SSH', async ({ skip }) => {
  if (whyNoSshd()) skip(whyNoSshd());
  const { network, laptop } = twoMachines(undefined, { 'b.md': list('Mine') }, { 'c.md': list('Theirs') });
  const server = await serveOverSsh(`${network.folder}/ssh`);
  onTestFinished(server.close);
  laptop.variables.GIT_SSH_COMMAND = server.command();
  await laptop.call('sync.setRemote', { url: server.urlOf(network.remote) });
  expect(await laptop.sync()).toMatchObject({ received: 1, sent: 2 });
});

test('without git, a folder as the remote says what is needed', async () => {
  const laptop = twoMachines().network.machine('laptop', { git: 'missing' });
  await expect(laptop.sync()).rejects.toMatchObject({ code: 'needs-git' });
});
