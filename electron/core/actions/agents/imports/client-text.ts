import fs from 'node:fs';
import { decodeForeignText } from '#core/base/decode';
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
  return bytes && decodeForeignText(bytes);
}
