import fs from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const CHUNK = 1 << 20;
/** A longer line is a picture or a tool's output, and is not worth the memory. */
const LONGEST = 32 << 20;
const NEWLINE = 10;

/** Reads at once, which is quicker than through the thread pool, and lets other work in between chunks. */
async function* readChunks(file: string, start: number): AsyncGenerator<Buffer> {
  const descriptor = fs.openSync(file, 'r');
  try {
    const { size } = fs.fstatSync(descriptor);
    for (let position = start; position < size;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK, size - position));
      const length = fs.readSync(descriptor, chunk, 0, chunk.length, position);
      if (length === 0) return;
      position += length;
      yield chunk.subarray(0, length);
      await setImmediate();
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Codex compresses its old transcripts. Offsets count the bytes that come out. */
async function* readCompressed(file: string, start: number): AsyncGenerator<Buffer> {
  const { Decompress } = await import('fzstd');
  const ready: Buffer[] = [];
  let skipped = 0;
  const stream = new Decompress((bytes) => {
    if (skipped + bytes.length > start) ready.push(Buffer.from(bytes.subarray(Math.max(0, start - skipped))));
    skipped += bytes.length;
  });
  for await (const chunk of readChunks(file, 0)) {
    stream.push(chunk);
    yield* ready.splice(0);
  }
}

/** Streams a file from a byte on, and gives each line with its offset. A line that is too long is given as null. */
export async function readLines(
  file: string,
  start: number,
  take: (line: Buffer | null, offset: number) => void,
): Promise<void> {
  let held: Buffer[] = [];
  let length = 0;
  let offset = start;
  const finish = (last: Buffer) => {
    length += last.length;
    if (length > LONGEST) take(null, offset);
    else if (length > 1) take(held.length > 0 ? Buffer.concat([...held, last]) : last, offset);
    offset += length + 1;
    length = 0;
    if (held.length > 0) held = [];
  };
  for await (const chunk of (file.endsWith('.zst') ? readCompressed : readChunks)(file, start)) {
    let from = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, from)) >= 0; from = end + 1) finish(chunk.subarray(from, end));
    length += chunk.length - from;
    if (length <= LONGEST) held.push(chunk.subarray(from));
  }
  finish(Buffer.alloc(0));
}
