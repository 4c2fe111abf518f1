import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { removeScratch } from '#core/testing/remove-scratch';
import { describeAddress } from '../address';
import { serveOverHttp } from '../testing/http-remote';
import { closedPort, serveOverSsh, whyNoSshd } from '../testing/ssh-remote';
import { forgetToken, keepToken, tokenPlace } from '../tokens';
import { connect } from './connect';
import { PATIENCE } from './transport';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-transport-'));
let ssh;
beforeAll(async () => {
  if (!whyNoSshd()) ssh = await serveOverSsh(path.join(scratch, 'ssh'));
});
afterAll(async () => {
  await ssh?.close();
  removeScratch(scratch);
});

async function arrange(kind) {
  const home = fs.mkdtempSync(path.join(scratch, 'home-'));
  const variables = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1', GIT_SSH_COMMAND: ssh?.command() };
  const environment = { home, cwd: home, platform: process.platform, variables };
  const git = (folder, ...words) =>
    execFileSync('git', ['-C', folder, '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...words], {
      env: variables,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const [bare, root, other] = ['remote.git', 'here', 'other'].map((name) => path.join(home, name));
  git(home, 'init', '--bare', '-b', 'main', bare);
  for (const folder of [root, other]) git(home, 'init', '-b', 'main', folder);
  const server = kind.includes('HTTP') ? await serveOverHttp(bare) : null;
  if (server) onTestFinished(server.close);
  const program = kind.includes('without') ? null : { executable: 'git', variables };
  const url = server?.url ?? (kind === 'SSH' ? ssh.urlOf(bare) : bare);
  const controller = new AbortController();
  const context = { environment, signal: controller.signal, progress() {} };
  git(root, 'remote', 'add', 'origin', url);
  const open = async ({ at = url, token = server?.token, patience = PATIENCE } = {}) => {
    const address = describeAddress(at);
    git(root, 'remote', 'set-url', 'origin', at);
    if (token) await keepToken(environment, program, address, { username: 'ada', token });
    return connect(program, {
      context,
      root,
      gitDirectory: path.join(root, '.git'),
      name: 'origin',
      address,
      patience,
    });
  };
  const commit = (folder, text) => {
    fs.appendFileSync(path.join(folder, 'notes.md'), `- ${text}\n`);
    git(folder, 'add', '.');
    git(folder, 'commit', '-m', text);
    return git(folder, 'rev-parse', 'HEAD');
  };
  const moveRemote = (text) => {
    const tip = commit(other, text);
    git(other, 'push', bare, 'main');
    return tip;
  };
  return { home, environment, variables, program, git, bare, root, url, server, controller, open, commit, moveRemote };
}

const failure = (code, message) => ({ code, message: expect.stringMatching(message) });

describe.each(['a folder', 'HTTP', 'HTTP without git', 'SSH'])('over %s', (kind) => {
  const begin = ({ skip }) => (kind === 'SSH' && !ssh ? skip(whyNoSshd()) : arrange(kind));

  test('pushes to an empty remote and lists its branch', async (running) => {
    const { open, git, commit, root, bare } = await begin(running);
    const transport = await open();
    expect(await transport.branches()).toEqual({ names: [], head: null });
    expect(await transport.fetch('main')).toBeNull();
    const tip = commit(root, 'first');
    expect(await transport.push(tip, 'main')).toBe('pushed');
    expect([git(bare, 'rev-parse', 'main'), git(root, 'rev-parse', 'origin/main')]).toEqual([tip, tip]);
    expect(await transport.branches()).toEqual({ names: ['main'], head: 'main' });
  });

  test('fetches, and never pushes over what it has not merged', async (running) => {
    const { open, git, commit, moveRemote, root, bare } = await begin(running);
    const transport = await open();
    const mine = commit(root, 'mine');
    for (const text of ['one', 'two']) {
      const tip = moveRemote(text);
      expect(await transport.push(mine, 'main')).toBe('moved');
      expect(await transport.fetch('main')).toBe(tip);
      expect(await transport.push(mine, 'main')).toBe('moved');
      expect([git(bare, 'rev-parse', 'main'), git(root, 'rev-parse', 'origin/main')]).toEqual([tip, tip]);
    }
    expect(git(root, 'fsck', '--strict')).toBe('');
  });

  test('passes on what a refusing hook says, and names a missing repository', async (running) => {
    const { open, commit, root, bare, url } = await begin(running);
    fs.writeFileSync(path.join(bare, 'hooks/pre-receive'), '#!/bin/sh\necho Closed on Sundays\nexit 1\n', {
      mode: 0o755,
    });
    await expect((await open()).push(commit(root, 'x'), 'main')).rejects.toMatchObject(
      failure('remote-refused', /Closed on Sundays/),
    );
    const missing = await open({ at: url.replace('remote.git', 'other.git') });
    await expect(missing.fetch('main')).rejects.toMatchObject(failure('no-remote', /no git repository/));
  });
});

describe.each(['HTTP', 'HTTP without git'])('faults of %s', (kind) => {
  test('a missing token, a wrong token and no network each have their own words', async () => {
    const { open } = await arrange(kind);
    const fetch = async (options) => (await open(options)).fetch('main');
    await expect(fetch({ token: '' })).rejects.toMatchObject(failure('authentication', /asks for a token/));
    await expect(fetch({ token: 'stale' })).rejects.toMatchObject(failure('authentication', /did not accept/));
    const at = `http://127.0.0.1:${await closedPort()}/remote.git`;
    await expect(fetch({ at })).rejects.toMatchObject(failure('network', /Could not reach/));
  });

  test('a silent server is given up on, and can be cancelled', async () => {
    const { open, server, controller } = await arrange(kind);
    server.intercept = () => 'silence';
    await expect((await open({ patience: 200 })).fetch('main')).rejects.toMatchObject(
      failure('network', /stopped answering/),
    );
    server.intercept = () => (controller.abort(), 'silence');
    await expect((await open()).fetch('main')).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('faults of SSH', () => {
  test.for([
    [{ hosts: 'empty' }, 'unknown-host-key', /does not know the SSH host key/],
    [{ hosts: 'changed' }, 'unknown-host-key', /has changed/],
    [{ key: 'stranger' }, 'authentication', /SSH keys/],
    [{ key: 'locked' }, 'authentication', /SSH keys/],
  ])('%j fails without a prompt', async ([client, code, message], { skip }) => {
    if (!ssh) skip(whyNoSshd());
    const { open, variables } = await arrange('SSH');
    variables.GIT_SSH_COMMAND = ssh.command(client);
    await expect((await open()).fetch('main')).rejects.toMatchObject(failure(code, message));
  });
});

describe('a token', () => {
  test('goes to a file that only its owner can read', async () => {
    const { open, environment, home, url } = await arrange('HTTP');
    await open();
    expect(tokenPlace(environment, describeAddress(url))).toMatchObject({
      kind: 'file',
      name: expect.stringMatching(/tokens.json$/),
    });
    const file = tokenPlace(environment, describeAddress(url)).name.replace('~', home);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  });

  test('is kept from a helper that would hand it to every repository on the host', async () => {
    const { open, git, environment, home, url } = await arrange('HTTP');
    git(home, 'config', '--global', 'credential.helper', 'store');
    expect(await (await open()).fetch('main')).toBeNull();
    expect(tokenPlace(environment, describeAddress(url)).kind).toBe('file');
    expect(fs.existsSync(path.join(home, '.git-credentials'))).toBe(false);
  });

  test('goes to a helper that tells repositories apart, and can be taken back', async () => {
    const { open, git, environment, program, home, url } = await arrange('HTTP');
    git(home, 'config', '--global', 'credential.useHttpPath', 'true');
    git(home, 'config', '--global', 'credential.helper', 'store');
    expect(await (await open()).fetch('main')).toBeNull();
    expect(tokenPlace(environment, describeAddress(url))).toEqual({ kind: 'helper', name: 'store' });
    await forgetToken(environment, program, describeAddress(url));
    expect(fs.readFileSync(path.join(home, '.git-credentials'), 'utf8')).toBe('');
  });

  test('does not displace another sign-in for the same host', async () => {
    const { open, git, home, url } = await arrange('HTTP');
    const saved = `http://ada:other@${new URL(url).host}\n`;
    fs.writeFileSync(path.join(home, '.git-credentials'), saved);
    git(home, 'config', '--global', 'credential.helper', 'store');
    expect(await (await open()).fetch('main')).toBeNull();
    expect(fs.readFileSync(path.join(home, '.git-credentials'), 'utf8')).toBe(saved);
  });
});
