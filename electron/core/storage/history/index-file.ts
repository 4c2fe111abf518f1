import { type Codec, storedIndex } from '#core/base/cache';
import type { Memory } from '#core/storage/memory/open';
import { type HistoryIndex, createIndex } from './history-index';
import { LineTable } from './line-table';

interface Stored {
  /** Whatever, beside the commits, the index depends on. */
  readonly basis: string;
  readonly index: HistoryIndex;
}

/** One line of JSON, and then the bytes of the table of lines. */
const codec: Codec<Stored> = {
  encode: ({ basis, index: { commits, files, lines } }) =>
    Buffer.concat([Buffer.from(`${JSON.stringify({ basis, commits, files })}\n`), lines.toBytes()]),
  decode(bytes) {
    const end = bytes.indexOf('\n');
    const { basis, commits, files } = JSON.parse(bytes.toString('utf8', 0, end));
    return { basis, index: createIndex(commits, files, LineTable.fromBytes(bytes.subarray(end + 1))) };
  },
};

export const storedHistory = (memory: Memory) => storedIndex(memory, 'history', codec);
