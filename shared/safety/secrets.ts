import {
  findSecretShapes,
  hasOnlyHarmlessLogins,
  joinOverlaps,
  maskRanges,
  type Secret,
  type SecretRange,
} from './secret-shapes';

export type { Secret } from './secret-shapes';

/** Some of secretlint's patterns are quadratic, so it reads a text in windows that overlap. */
const WINDOW = 8000;
const OVERLAP = 1000;

/** Each of its rules needs a long token or an address with a password; most prose has neither, and skips the load. */
const WORTH_LINTING = /[A-Za-z0-9+/_=-]{24}|:\/\/[^\s/]{1,200}@|_authToken|password=/i;

const SERVICES: Readonly<Record<string, string>> = {
  basicauth: 'a password in an address',
  privatekey: 'a private key',
  'database-connection-string': 'a database password',
};

/**
 * Runs the preset's rules directly. secretlint's own runner keeps a profile of every scan for good, which
 * leaks in an open app, and it words messages that quote the secret.
 */
async function lint(content: string, offset: number): Promise<SecretRange[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  const source = { content, ext: '.md', filePath: 'memory.md' };
  const reports: { ruleId: string; range: readonly [number, number] }[] = [];
  for (const rule of rules) {
    const ruleId = rule.meta.id;
    // With this rule on, a comment in the scanned text could switch the scan off.
    if (ruleId.endsWith('filter-comments')) continue;
    const context = {
      createTranslator: () => () => null,
      report: ({ range }: (typeof reports)[number]) => reports.push({ ruleId, range }),
    };
    await rule.create(context as never, {}).file?.(source as never);
  }
  return reports.flatMap(({ ruleId, range: [start, end] }) => {
    // The range may stop inside the host's name, which says whether the password matters.
    const whole = content.slice(start, end) + /^[\w.-]*/.exec(content.slice(end))![0];
    if (hasOnlyHarmlessLogins(whole)) return [];
    const service = ruleId.replace('@secretlint/secretlint-rule-', '');
    // Its range can start at the name of the variable and stop short of the value's end.
    const rest = /^[\w+/=-]*/.exec(content.slice(end))![0];
    const label = SERVICES[service] ?? `a credential for ${service}`;
    return [{ label, start: offset + start, end: offset + end + rest.length }];
  });
}

/** Finds keys, tokens and passwords, in order. Needs Node: the renderer uses `secret-shapes`. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const ranges = findSecretShapes(text);
  for (let offset = 0; offset < text.length; offset += WINDOW - OVERLAP) {
    const content = text.slice(offset, offset + WINDOW);
    if (WORTH_LINTING.test(content)) ranges.push(...(await lint(content, offset)));
  }
  let line = 1;
  let counted = 0;
  return joinOverlaps(ranges).map((range) => {
    for (; counted < range.start; counted++) if (text[counted] === '\n') line++;
    return { ...range, line };
  });
}

/** The text with a mask of fixed length over each secret. */
export async function maskSecrets(text: string): Promise<string> {
  return maskRanges(text, await findSecrets(text));
}

/** Names what was found without quoting it: "a GitHub token and a password". */
export function describeSecrets(secrets: readonly Secret[]): string {
  return [...new Set(secrets.map(({ label }) => label))].join(' and ');
}
