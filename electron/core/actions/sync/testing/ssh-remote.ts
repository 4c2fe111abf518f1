import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

const SSHD = '/usr/sbin/sshd';

/** Why the SSH tests cannot run on this machine, or null if they can. */
export function whyNoSshd(): string | null {
  if (!fs.existsSync(SSHD)) return 'OpenSSH’s sshd is not installed (Debian: openssh-server).';
  const needsFolder = process.platform === 'linux' && process.getuid?.() === 0;
  return needsFolder && !fs.existsSync('/run/sshd') ? 'As root, sshd needs the folder /run/sshd.' : null;
}

/** A loopback port that was free a moment ago, and on which nothing listens. */
export async function closedPort(): Promise<number> {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface SshRemote {
  readonly urlOf: (bare: string) => string;
  /** A value for `GIT_SSH_COMMAND` that reads nothing from the real home. */
  readonly command: (client?: { key?: 'stranger' | 'locked'; hosts?: 'empty' | 'changed' }) => string;
  readonly close: () => Promise<void>;
}

/** Starts sshd on loopback, with keys and configuration of its own in `folder`. */
export async function serveOverSsh(folder: string): Promise<SshRemote> {
  fs.mkdirSync(folder, { recursive: true });
  const file = (name: string) => path.join(folder, name);
  const makeKey = (name: string, passphrase = '') => {
    execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-a', '1', '-N', passphrase, '-f', file(name)]);
    return fs.readFileSync(file(`${name}.pub`), 'utf8');
  };
  const port = await closedPort();
  fs.writeFileSync(file('authorized'), makeKey('person') + makeKey('locked', 'a passphrase'));
  fs.writeFileSync(file('known'), `[127.0.0.1]:${port} ${makeKey('host')}`);
  fs.writeFileSync(file('changed'), `[127.0.0.1]:${port} ${makeKey('stranger')}`);
  fs.writeFileSync(file('empty'), '');
  const settings = [
    `ListenAddress 127.0.0.1:${port}`,
    `HostKey "${file('host')}"`,
    `AuthorizedKeysFile "${file('authorized')}"`,
    `SetEnv "HOME=${folder}"`,
    'PidFile none',
    'StrictModes no',
    'PasswordAuthentication no',
    'KbdInteractiveAuthentication no',
    'PermitUserRC no',
  ];
  fs.writeFileSync(file('sshd_config'), `${settings.join('\n')}\n`);
  const server = spawn(SSHD, ['-D', '-e', '-f', file('sshd_config')], { stdio: ['ignore', 'ignore', 'pipe'] });
  await new Promise<void>((resolve, reject) => {
    let said = '';
    server.stderr.on('data', (chunk) => {
      said += chunk;
      if (said.includes('Server listening')) resolve();
    });
    server.on('close', () => reject(new Error(`sshd did not start: ${said}`)));
  });
  return {
    urlOf: (bare) => `ssh://${os.userInfo().username}@127.0.0.1:${port}${bare}`,
    command: ({ key = 'person', hosts = 'known' } = {}) =>
      `ssh -F none -i '${file(key)}' -o IdentitiesOnly=yes -o IdentityAgent=none -o KexAlgorithms=curve25519-sha256 ` +
      `-o UserKnownHostsFile='${file(hosts)}' -o GlobalKnownHostsFile=none`,
    async close() {
      server.kill();
      await once(server, 'exit');
    },
  };
}
