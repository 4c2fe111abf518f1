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

/** Far more than the longest prompt or reply that a client passes on. */
const MAX_INPUT_BYTES = 20_000_000;

/**
 * Reads up to the end of one JSON object, whether or not the client then closes the input. Input past the limit counts as
 * none, and is still read to its end, so that the client's write does not fail.
 */
export function readInput(): string {
  const descriptor = inputDescriptor();
  const buffer = Buffer.allocUnsafe(256 * 1024);
  const chunks: Buffer[] = [];
  let size = 0;
  while (descriptor !== null) {
    const length = patiently(() => fs.readSync(descriptor, buffer));
    if (length === 0) break;
    if ((size += length) > MAX_INPUT_BYTES) continue;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    const mayBeWhole = buffer.toString('latin1', 0, length).trimEnd().endsWith('}');
    if (mayBeWhole && parseJson(Buffer.concat(chunks).toString()) !== null) break;
  }
  return size > MAX_INPUT_BYTES ? '' : Buffer.concat(chunks).toString();
}

export function writeOutput(text: string): void {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    const written = patiently(() => fs.writeSync(1, rest));
    if (written === 0) return;
    rest = rest.subarray(written);
  }
}
