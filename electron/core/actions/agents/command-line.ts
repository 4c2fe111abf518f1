import type { Environment } from '#core/base/environment';

/** What reads a command on Windows. `either` is Git Bash or PowerShell; `plain` is cmd, or a program that splits it itself. */
export type WindowsShell = 'powershell' | 'either' | 'plain';

/** Quotes a word for `sh`, and for the splitting that Hermes does in its place. */
export const shellWord = (word: string) =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

const isBare = (word: string) => /^[\w:./-]*$/.test(word);

/** PowerShell ends a string at a typographic quote too. */
const SINGLE_QUOTES = /['‘’‚‛]/g;

const quotings: Record<WindowsShell, (word: string) => string> = {
  plain: (word) => `"${word}"`,
  powershell: (word) => `'${word.replace(SINGLE_QUOTES, '$&$&')}'`,
  // Both take a path that starts bare for a command, and join it with the quoted pieces that follow.
  either: (word) =>
    word
      .split('/')
      .map((name) => (isBare(name) ? name : `'${name.replace(SINGLE_QUOTES, `'"$&"'`)}'`))
      .join('/'),
};

export function commandLine(
  { platform }: Pick<Environment, 'platform'>,
  words: readonly string[],
  shell: WindowsShell = 'plain',
): string {
  if (platform !== 'win32') return words.map(shellWord).join(' ');
  const line = words
    // Every shell there takes forward slashes, and Git Bash takes no others.
    .map((word) => word.replaceAll('\\', '/'))
    .map((word) => (isBare(word) ? word : quotings[shell](word)))
    .join(' ');
  // Without the operator, PowerShell reads a quoted path as a value and runs nothing.
  return shell === 'powershell' && line.startsWith("'") ? `& ${line}` : line;
}
