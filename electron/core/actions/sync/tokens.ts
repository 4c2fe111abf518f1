import path from 'node:path';
import { CoppiceError } from '#shared/errors';
import type { TokenPlace } from '#shared/contract/sync';
import { readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf, labelFolder } from '#core/base/environment';
import { runnerIn, type SystemGit } from '#core/storage/git/system-git';
import { type Address, type Credential, usernameFor } from './address';

/** By remote address. For a token that went to a helper, only the helper's name is kept. */
type Tokens = Record<string, Credential | { readonly username: string; readonly helper: string } | undefined>;

const tokensFile = (environment: Environment) => path.join(foldersOf(environment).config, 'tokens.json');

function readTokens(environment: Environment): Tokens {
  const stored = Object.entries(readJson<Tokens>(tokensFile(environment)) ?? {});
  return Object.fromEntries(stored.filter(([, kept]) => typeof kept?.username === 'string'));
}

function record(environment: Environment, { url }: Address, kept: Tokens[string]): void {
  writeJson(tokensFile(environment), { ...readTokens(environment), [url]: kept }, { mode: 0o600 });
}

function helperOf(environment: Environment, git: SystemGit, { url }: Address) {
  const run = async (words: string[], input?: string) =>
    (
      await runnerIn(git, path.parse(environment.home).root).attempt(words, { patience: 20_000, input })
    ).output.toString();
  const ask = (action: string, ...lines: string[]) =>
    run(['credential', action], [`url=${url}`, ...lines, '\n'].join('\n'));
  return {
    name: async () => (await run(['config', '--get-urlmatch', 'credential.helper', url])).trim(),
    knowsPaths: async () =>
      (await run(['config', '--bool', '--get-urlmatch', 'credential.useHttpPath', url])).trim() === 'true',
    token: async () => /^password=(.*)$/m.exec(await ask('fill'))?.[1] ?? null,
    keep: ({ username, token }: Credential) => ask('approve', `username=${username}`, `password=${token}`),
    erase: (username: string) => ask('reject', `username=${username}`),
  };
}

/** Checks what a person typed. Without a user name, the one in the address serves. */
export function credentialFor(address: Address, token: string, username?: string): Credential {
  if (address.kind !== 'http') {
    throw new CoppiceError(
      'usage',
      'Only an https:// remote takes a token.',
      'SSH uses your keys and a folder needs none.',
    );
  }
  if (/\p{Cc}/u.test(token + (username ?? ''))) {
    throw new CoppiceError('usage', 'A token or user name cannot hold a line break or a control character.');
  }
  return {
    token,
    username: username || decodeURIComponent(new URL(address.url).username) || usernameFor(new URL(address.url)),
  };
}

export function tokenInFile(environment: Environment, { url }: Address): Credential | null {
  const kept = readTokens(environment)[url];
  return kept && 'token' in kept ? kept : null;
}

export function tokenPlace(environment: Environment, { url }: Address): TokenPlace | null {
  const kept = readTokens(environment)[url];
  if (!kept) return null;
  if ('helper' in kept) return { kind: 'helper', name: kept.helper };
  return { kind: 'file', name: labelFolder(environment, tokensFile(environment)) };
}

export async function forgetToken(environment: Environment, git: SystemGit | null, address: Address): Promise<void> {
  const kept = readTokens(environment)[address.url];
  if (!kept) return;
  if (git && 'helper' in kept) await helperOf(environment, git, address).erase(kept.username);
  record(environment, address, undefined);
}

/** Gives the name of the credential helper that now holds the token, or null if none does. */
async function offerToHelper(helper: ReturnType<typeof helperOf>, credential: Credential): Promise<string | null> {
  const name = (await helper.name()).split(' ')[0];
  // `cache` forgets within minutes.
  if (!name || name === 'cache') return null;
  // Unless git tells repositories apart, a token for this one would answer for all others on its host.
  if (!(await helper.knowsPaths())) return null;
  // Nor may it displace a sign-in that the person has already.
  const held = await helper.token();
  if (held === null) await helper.keep(credential);
  return (held ?? (await helper.token())) === credential.token ? path.basename(name) : null;
}

/** Keeps a token where the app, the command line and hooks all find it. */
export async function keepToken(
  environment: Environment,
  git: SystemGit | null,
  address: Address,
  { token, username }: Credential,
): Promise<TokenPlace> {
  const credential = credentialFor(address, token, username);
  await forgetToken(environment, git, address);
  const helper = git && (await offerToHelper(helperOf(environment, git, address), credential));
  record(environment, address, helper ? { username: credential.username, helper } : credential);
  return tokenPlace(environment, address)!;
}
