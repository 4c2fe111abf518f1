import { createInterface } from 'node:readline';
import { CoppiceError } from '#shared/errors';

/** Reads one line without showing it. A token given as an argument would land in the shell's history. */
export async function readToken(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const lines = createInterface({ input: process.stdin, terminal });
  if (terminal) process.stderr.write('Token (not shown): ');
  let token = '';
  for await (const line of lines) {
    token = line.trim();
    break;
  }
  lines.close();
  if (terminal) process.stderr.write('\n');
  if (!token) throw new CoppiceError('usage', 'No token was given.', 'Type it, or pipe it to this command.');
  return token;
}
