/** Where a secret lies in a text. It never holds the secret itself. */
export interface Secret {
  /** What it looks like, to follow "holds": "an AWS access key id". */
  readonly label: string;
  readonly start: number;
  readonly end: number;
  /** Starts at 1. */
  readonly line: number;
}

export type SecretRange = Omit<Secret, 'line'>;

export const MASK = '••••••••';

/** Every repeat is bounded or anchored by a prefix, so a very long line stays linear. */
export const KEYS: readonly (readonly [label: string, pattern: RegExp])[] = [
  ['an AWS access key id', /\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/g],
  ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{40,255})/g],
  ['a GitLab token', /\bgl(?:pat|dt|rt|ptt)-[\w-]{20,255}/g],
  ['an Anthropic API key', /\bsk-ant-[\w-]{20,255}/g],
  ['an API key', /\bsk-(?=[\w-]{0,255}[A-Za-z0-9]{20})(?=[\w-]{0,255}\d)[\w-]{20,255}/g],
  ['a Stripe key', /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,255}/g],
  ['a Google API key', /\b(?:AIza[\w-]{35}|GOCSPX-[\w-]{20,60}|ya29\.[\w-]{30,400})/g],
  ['a Slack token', /\b(?:xox[abeprs]|xapp)-\d[\w-]{15,255}/g],
  ['a webhook address', /(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{30,200}/g],
  ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/g],
  ['a PyPI token', /\bpypi-AgE[\w-]{40,400}/g],
  ['a Telegram bot token', /\b\d{8,10}:AA[\w-]{33}\b/g],
  ['an age secret key', /\bAGE-SECRET-KEY-1[A-Z0-9]{58}/g],
  [
    'an access token',
    /\b(?:hf_|gsk_|xai-|pplx-|r8_|do[opr]_v1_|sbp_|nfp_|tskey-[a-z]{3,8}-\w{5,20}-)[A-Za-z0-9]{30,255}/g,
  ],
  ['a signed web token', /(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{16,2000}/g],
  [
    'a private key',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?=[^]{0,200}?[A-Za-z0-9+/]{20})(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z ]{0,40}-----|(?:[\s>]{0,20}[A-Za-z0-9+/=]{16,4000}){0,300})/g,
  ],
];

/**
 * Every match of `KEYS` holds such a run. Most texts have none, and one search then does for all those patterns. It is
 * spelt out because the engine then skips ahead, which it does not for `{16}`.
 */
const LONG_RUN = new RegExp(String.raw`[\w/+-]`.repeat(16));

const IN_ADDRESS = /(?<=:\/\/([^\s:/@]{0,100}):)[^\s/@]{3,200}(?=@(\[[\da-f:]{1,45}\]|\w[\w.-]{0,200}))/gi;
const IN_HEADER = /\b(?:Bearer|Authorization: (?:Basic|token)) ([\w+/=.~-]{20,2000})/dg;
const ASSIGNED =
  /(pass(?:word|wd|phrase)|[_-]pass|pwd|secret(?:[ _-]?(?:access[ _-]?)?key)?|(?:api|access|account|private|auth)[ _-]?key|token|密码|パスワード)(?: (?:for|to|of|on) [\w .-]{1,40}?)?["'`*]{0,3} {0,3}(=>?|:=?|：|\bis:?)[ *]{0,4}["'`]?([^\s"'`]{6,200})/dgi;

const PLACEHOLDER =
  /^[$<{[(%*•.~/]|^op:|x{5}|\*{3}|•|\.{3}|…|example|placeholder|redacted|changeme|your[_-]|dummy|^(?:pass(?:word|wd)?|pwd|secret|token)$/i;
/** Code, paths and names of variables say where a secret is kept, and are not one. */
const REFERENCE = /^[A-Z]+(?:_[A-Z0-9]+)+$|^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[\w.]+[([<]|:\/\/|^[a-z_.-]+\/[\w./-]+$/;

function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value);
}

/** This machine, or a container beside it, whose name has no dot. */
const LOCAL_HOST = /^(?:[\w-]+|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|[\w.-]+\.localhost|host\.docker\.internal)\.?$/i;
const STOCK_PASSWORD = /^(?:postgres|mysql|root|admin|guest|test|dev|local|docker)$/i;

/** `postgres:postgres@localhost` is in every manual, and opens nothing to whoever reads it. */
function isHarmlessLogin([password, user, host]: RegExpMatchArray): boolean {
  return isPlaceholder(password) || (LOCAL_HOST.test(host!) && (password === user || STOCK_PASSWORD.test(password)));
}

/** Whether a text has an address with a password in it, and none of its passwords is a secret. */
export function hasOnlyHarmlessLogins(text: string): boolean {
  const logins = [...text.matchAll(IN_ADDRESS)];
  return logins.length > 0 && logins.every(isHarmlessLogin);
}

function isAssignedSecret(name: string, sign: string, value: string): boolean {
  if (isPlaceholder(value) || REFERENCE.test(value) || /^(?:1password|argon2|sha-?\d|base64|pbkdf2)/i.test(value))
    return false;
  const mixed = /[A-Za-z]/.test(value) && /\d/.test(value);
  if (/key|token|secret/i.test(name)) return mixed && value.length >= 16 && /[A-Za-z0-9+/]{12}/.test(value);
  // "The password is 12-character" and "password: required" describe one.
  if (/^\d+[+-]|^[a-z]+(?:-[a-z]+)+$/i.test(value) || /[^ -~]/.test(value)) return false;
  return mixed || /\w[!@#$%^&]/.test(value) || /^\d+$/.test(value) || (sign === '=' && /^[A-Z]+$/.test(name));
}

/** `matchAll` copies its pattern first, which takes longer than finding that a short text has no match. */
const matchesIn = (text: string, pattern: RegExp) => (text.search(pattern) < 0 ? [] : text.matchAll(pattern));

/** Finds the common shapes of keys and passwords, at once and with nothing to load. */
export function findSecretShapes(text: string): SecretRange[] {
  const found: SecretRange[] = [];
  const add = (label: string, start: number, value: string) => found.push({ label, start, end: start + value.length });
  for (const [label, pattern] of LONG_RUN.test(text) ? KEYS : []) {
    for (const match of matchesIn(text, pattern)) {
      if (label === 'a private key' || !/EXAMPLE|x{8}|X{8}/.test(match[0])) add(label, match.index, match[0]);
    }
  }
  if (text.includes('://')) {
    for (const match of text.matchAll(IN_ADDRESS)) {
      if (!isHarmlessLogin(match)) add('a password in an address', match.index, match[0]);
    }
  }
  for (const match of matchesIn(text, IN_HEADER)) {
    const value = match[1]!;
    if (/\d/.test(value) && !isPlaceholder(value)) add('an access token', match.indices![1]![0], value);
  }
  for (const match of matchesIn(text, ASSIGNED)) {
    const [, name = '', sign = '', raw = ''] = match;
    const value = raw.replace(/[.,;)]{1,3}$/, '');
    if (!isAssignedSecret(name, sign, value)) continue;
    add(/key|token|secret/i.test(name) ? 'a key or token' : 'a password', match.indices![3]![0], value);
  }
  return joinOverlaps(found);
}

/** Sorts ranges and joins those that overlap. Of two that start together, the first given names the result. */
export function joinOverlaps(ranges: readonly SecretRange[]): SecretRange[] {
  const joined: SecretRange[] = [];
  for (const range of [...ranges].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && range.start < last.end) joined[joined.length - 1] = { ...last, end: Math.max(last.end, range.end) };
    else joined.push(range);
  }
  return joined;
}

/** Puts a mask of fixed length over each range, which must be in order and apart. */
export function maskRanges(text: string, ranges: readonly SecretRange[]): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of ranges) {
    masked += text.slice(from, start) + MASK;
    from = end;
  }
  return masked + text.slice(from);
}

/** Masks by shape alone, for hooks, streams and the renderer, which cannot load secretlint. */
export function maskSecretShapes(text: string): string {
  return maskRanges(text, findSecretShapes(text));
}
