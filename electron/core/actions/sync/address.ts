import { fileURLToPath } from 'node:url';
import { CoppiceError } from '#shared/errors';
import type { RemoteKind } from '#shared/contract/sync';
import { orElse } from '#shared/or-else';
import { type Environment, resolveFolder } from '#core/base/environment';

export interface Credential {
  readonly username: string;
  readonly token: string;
}

export interface Address {
  /** Safe to store and to show. */
  readonly url: string;
  readonly kind: RemoteKind;
  /** What was taken out of the address. */
  readonly credential: Credential | null;
}

/** Bitbucket wants this one name beside an access token. The other large hosts accept any. */
export const usernameFor = ({ hostname }: URL) => (hostname === 'bitbucket.org' ? 'x-token-auth' : 'x-access-token');

const SCHEME = /^([a-z][a-z0-9+.-]*):\/\//i;
const REMOTE_HELPER = /^[a-z0-9+.-]*::/i;
const SCP_LIKE = /^(?:([^@/:]+)@)?(\[[^\]/]+\]|[^@/:\\]{2,}):./;
const HOST = /^(\[[0-9a-f:.]+\]|[\p{L}\p{N}_][\p{L}\p{N}_.-]*)$/iu;
/** A lone user name this long, with a digit in it, is a token in the place where GitHub takes one. */
const TOKEN_AS_NAME = /^(?=.*\d)[\w-]{20,}$/;

function refuse(cause: string): never {
  throw new CoppiceError(
    'usage',
    `That is not a remote that Coppice can use: ${cause}.`,
    'Give an address such as https://github.com/you/memory.git or git@github.com:you/memory.git, or a folder.',
  );
}

function parseUrl(text: string): URL | null {
  return orElse(null, () => new URL(text));
}

function decode(part: string): string {
  return orElse(part, () => decodeURIComponent(part));
}

function httpAddress(url: URL): Address {
  const [name, password] = [decode(url.username), decode(url.password)];
  const credential = password
    ? { username: name || usernameFor(url), token: password }
    : TOKEN_AS_NAME.test(name)
      ? { username: usernameFor(url), token: name }
      : null;
  url.password = '';
  if (credential) url.username = '';
  return { url: url.href, kind: 'http', credential };
}

/** Removes whatever stands before the host in every web address of a text. */
export function withoutCredentials(text: string): string {
  return text.replace(/\b(https?:\/\/)[^\s/]{1,4096}@/gi, '$1');
}

/** Describes an address that is already in git's configuration. It refuses nothing: git may know more kinds. */
export function describeAddress(configured: string): Address {
  const scheme = SCHEME.exec(configured)?.[1]?.toLowerCase();
  const web = scheme === 'http' || scheme === 'https' ? parseUrl(configured) : null;
  if (web) return httpAddress(web);
  const url = withoutCredentials(configured);
  if (scheme) return { url, kind: scheme === 'ssh' ? 'ssh' : scheme === 'file' ? 'path' : 'other', credential: null };
  if (REMOTE_HELPER.test(url)) return { url, kind: 'other', credential: null };
  return { url, kind: SCP_LIKE.test(url) ? 'ssh' : 'path', credential: null };
}

function checkSsh(user: string, host: string): void {
  if (user.startsWith('-') || !HOST.test(host)) refuse('its user or host name is not valid');
}

/** Checks an address that a person typed. None that passes can be read by git or ssh as an option or a command. */
export function parseAddress(environment: Environment, typed: string): Address {
  const text = typed.trim();
  if (!text) refuse('it is empty');
  if (/\p{Cc}/u.test(text)) refuse('it holds a line break or a control character');
  if (text.startsWith('-')) refuse('it starts with a dash');
  if (REMOTE_HELPER.test(text)) refuse('it names a program to run');
  const scheme = SCHEME.exec(text)?.[1]?.toLowerCase();
  if (!scheme) {
    const [, user = '', host] = SCP_LIKE.exec(text) ?? [];
    if (host === undefined) return { url: resolveFolder(environment, text), kind: 'path', credential: null };
    checkSsh(user, host);
    if (/\s/.test(user) || text.includes(':-')) refuse('its user name or path is not valid');
    return { url: text, kind: 'ssh', credential: null };
  }
  const url = parseUrl(text) ?? refuse('it is not a well-formed address');
  if (scheme === 'http' || scheme === 'https') {
    if (url.search || url.hash) refuse('it has a part after ? or #');
    return httpAddress(url);
  }
  if (scheme === 'file' && !url.host) return { url: fileURLToPath(url), kind: 'path', credential: null };
  if (scheme !== 'ssh') refuse(`${scheme}:// is not supported`);
  if (url.password) refuse('an SSH address cannot hold a password');
  checkSsh(decode(url.username), decode(url.hostname));
  return { url: text, kind: 'ssh', credential: null };
}

/** The host, or the folder, as messages name it. */
export function placeOf({ url, kind }: Address): string {
  if (kind === 'path') return url;
  return (SCHEME.test(url) ? parseUrl(url)?.host : SCP_LIKE.exec(url)?.[2]) || url;
}
