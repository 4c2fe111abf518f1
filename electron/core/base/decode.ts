import { isUtf8 } from 'node:buffer';
import { CoppiceError } from '#shared/errors';

/** Five times the largest memory file seen in the wild. */
export const MAX_TEXT_BYTES = 5_000_000;

/** A larger file is left to git. */
export const MAX_FILE_BYTES = 100_000_000;

export const tooLarge = (file: string, limit: number) =>
  new CoppiceError('too-large', `${file} is larger than ${limit / 1e6} MB.`, 'Split it into smaller files.');

const LOCKED = 'is behind the git filter "git-crypt", which is not set up or unlocked in this clone';

/** Why these bytes cannot be treated as text, as the end of a sentence about the file; null if they can. */
export function textFault(bytes: Buffer): string | null {
  if (bytes.length > MAX_TEXT_BYTES) return 'is larger than 5 MB';
  if (bytes.toString('latin1', 0, 10) === '\0GITCRYPT\0') return LOCKED;
  const hasWideMark = bytes.length >= 2 && [0xfeff, 0xfffe].includes(bytes.readUInt16BE(0));
  const looksWide = bytes.length >= 4 && !bytes[0] !== !bytes[1] && !bytes[0] === !bytes[2] && !bytes[1] === !bytes[3];
  if (hasWideMark || looksWide) return 'is saved as UTF-16, not UTF-8';
  if (bytes.includes(0)) return 'is binary';
  return isUtf8(bytes) ? null : 'is not UTF-8 (it may be Latin-1 or Windows-1252)';
}

/** The text, byte-order mark and all, so that writing it back gives the same bytes. */
export function decodeText(file: string, bytes: Buffer): string {
  const fault = textFault(bytes);
  if (!fault) return bytes.toString();
  if (bytes.length > MAX_TEXT_BYTES) throw tooLarge(file, MAX_TEXT_BYTES);
  throw new CoppiceError(
    'unreadable-file',
    `${file} ${fault}.`,
    fault === LOCKED ? 'Run "git-crypt unlock".' : 'Save it as UTF-8.',
  );
}

/** For files that another program owns, which the person cannot be asked to save again: UTF-16 and Windows-1252 too. */
export function decodeForeignText(bytes: Buffer): string {
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(marked ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'), { ignoreBOM: true }).decode(bytes);
}
