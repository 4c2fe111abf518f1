import fs from 'node:fs';
import { parseJson } from '#shared/or-else';
import { errorCode } from '#core/base/disk';

// Loading Node's streams would take a fifth of a start hook's time, so these use plain reads and writes.

const PATIENCE = 1000;

/** Repeats a read or write while the other end is not ready. Gives 0 once it has waited long enough. */
function patiently(transfer: () => number): number {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
  return 0;
}

/** A pipe is opened anew without blocking, so that one which stays open and silent does not hold the hook. */
function inputDescriptor(): number | null {
  try {
    const stats = fs.fstatSync(0);
    if (stats.isCharacterDevice()) return null;
    return stats.isFIFO() ? fs.openSync('/dev/stdin', fs.constants.O_RDONLY | fs.constants.O_NONBLOCK) : 0;
  } catch {
    return 0;
  }
}

const isWhole = (json: string) => json.trimEnd().endsWith('}') && parseJson(json) !== null;

/** Reads up to the end of one JSON object, whether or not the client then closes the input. */
export function readInput(): string {
  const descriptor = inputDescriptor();
  const chunks: Buffer[] = [];
  let text = '';
  while (descriptor !== null && !isWhole(text)) {
    const chunk = Buffer.allocUnsafe(256 * 1024);
    const length = patiently(() => fs.readSync(descriptor, chunk));
    if (length === 0) break;
    chunks.push(chunk.subarray(0, length));
    text = Buffer.concat(chunks).toString();
  }
  return text;
}

export function writeOutput(text: string): void {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    const written = patiently(() => fs.writeSync(1, rest));
    if (written === 0) return;
    rest = rest.subarray(written);
  }
}
