import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { errorCode, readBytes } from '#core/base/disk';

/** The text of a file in a client's home, in whichever encoding an editor left it. Null if there is no such file. */
export function readClientText(file: string): string | null {
  try {
    if (!fs.statSync(file).isFile()) return null;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) return null;
    throw error;
  }
  const bytes = readBytes(file);
  if (!bytes) return null;
  const mark = bytes.length >= 2 && bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0;
  if (mark === 0xfffe) return bytes.toString('utf16le');
  if (mark === 0xfeff) return bytes.swap16().toString('utf16le');
  return isUtf8(bytes) ? bytes.toString() : new TextDecoder('windows-1252').decode(bytes);
}
