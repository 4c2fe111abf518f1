// Reads tables from a SQLite file, as sqlite.org/fileformat.html describes it. Node 18 has no SQLite, and the builds
// for WebAssembly either load the whole file or must write beside it. This takes no lock and changes nothing.
import fs from 'node:fs';
import { unlessMissing } from '#core/base/disk';

/** Reads a column on demand, so that the long values of a row that is not wanted stay on disk. */
export type Row = (column: string) => string | number | null;

const [INTERIOR, LEAF] = [5, 13];
const [LOG_HEADER, FRAME_HEADER] = [32, 24];
/** No sound tree is so deep, but a damaged one may hold a loop. */
const DEEPEST = 20;
const NUMBER_SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];

function readAt(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, position));
}

function readVarint(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0;
  for (let at = start; ; at++) {
    const byte = bytes.readUInt8(at);
    if (at === start + 8) return [value * 256 + byte, at + 1];
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
}

/** Where the write-ahead log holds the last committed copy of each page. Frames with another salt are stale. */
function indexLog(log: number): { pageSize: number; pages: Map<number, number> } | null {
  const header = readAt(log, 0, LOG_HEADER);
  if (header.length < LOG_HEADER) return null;
  const [pageSize, { size }] = [header.readUInt32BE(8), fs.fstatSync(log)];
  const pages = new Map<number, number>();
  let uncommitted: [number, number][] = [];
  for (let at = LOG_HEADER; at + FRAME_HEADER + pageSize <= size; at += FRAME_HEADER + pageSize) {
    const frame = readAt(log, at, FRAME_HEADER);
    if (!frame.subarray(8, 16).equals(header.subarray(16, 24))) break;
    uncommitted.push([frame.readUInt32BE(0), at + FRAME_HEADER]);
    if (frame.readUInt32BE(4) === 0) continue;
    for (const [page, position] of uncommitted) pages.set(page, position);
    uncommitted = [];
  }
  return { pageSize, pages };
}

function valueOf(type: number, bytes: Buffer): ReturnType<Row> {
  if (type >= 12) return bytes.toString();
  if (type === 8 || type === 9) return type - 8;
  if (type === 7) return bytes.readDoubleBE();
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type === 0 ? null : bytes.readIntBE(0, bytes.length);
}

/** The columns of a `CREATE TABLE`, in order. Constraints come after them, so their words do no harm. */
function columnsOf(statement: string): string[] {
  const definitions = statement.slice(statement.indexOf('(') + 1).replace(/'[^']*'|\([^()]*\)/g, '');
  return definitions.split(',').map((definition) => /\w+/.exec(definition)?.[0] ?? '');
}

export class Database {
  private readonly file: number;
  private readonly log: number | null;
  private logged?: Map<number, number>;
  private pageSize = 0;
  private usable = 0;

  constructor(file: string) {
    this.log = unlessMissing(() => fs.openSync(`${file}-wal`, 'r'));
    this.file = fs.openSync(file, 'r');
  }

  close(): void {
    fs.closeSync(this.file);
    if (this.log !== null) fs.closeSync(this.log);
  }

  /** Null if there is no such table, or it lacks one of these columns. */
  rows(table: string, wanted: readonly string[]): Iterable<Row> | null {
    if (this.pageSize === 0) this.readHeader();
    for (const row of this.walk(1, ['type', 'name', 'tbl_name', 'rootpage', 'sql'])) {
      if (row('type') !== 'table' || row('name') !== table) continue;
      const columns = columnsOf(String(row('sql')));
      return wanted.every((name) => columns.includes(name)) ? this.walk(Number(row('rootpage')), columns) : null;
    }
    return null;
  }

  private readHeader(): void {
    const log = this.log === null ? null : indexLog(this.log);
    const stated = log?.pageSize ?? readAt(this.file, 16, 2).readUInt16BE();
    this.logged = log?.pages;
    this.pageSize = stated === 1 ? 65536 : stated;
    const first = this.readPage(1);
    if (first.toString('latin1', 0, 15) !== 'SQLite format 3') throw new Error('Not a database.');
    this.usable = this.pageSize - first.readUInt8(20);
  }

  private readPage(number: number): Buffer {
    const position = this.logged?.get(number);
    return position === undefined
      ? readAt(this.file, (number - 1) * this.pageSize, this.pageSize)
      : readAt(this.log!, position, this.pageSize);
  }

  private *walk(number: number, columns: readonly string[], depth = 0): Generator<Row> {
    const [page, start] = [this.readPage(number), number === 1 ? 100 : 0];
    const type = page.readUInt8(start);
    if (depth > DEEPEST || (type !== LEAF && type !== INTERIOR)) throw new Error('Not a page of a table.');
    for (let index = 0; index < page.readUInt16BE(start + 3); index++) {
      const cell = page.readUInt16BE(start + (type === LEAF ? 8 : 12) + index * 2);
      if (type === LEAF) yield this.readRow(page, cell, columns);
      else yield* this.walk(page.readUInt32BE(cell), columns, depth + 1);
    }
    if (type === INTERIOR) yield* this.walk(page.readUInt32BE(start + 8), columns, depth + 1);
  }

  private readRow(page: Buffer, cell: number, columns: readonly string[]): Row {
    const { usable } = this;
    const [size, idAt] = readVarint(page, cell);
    const [, start] = readVarint(page, idAt);
    const least = Math.floor(((usable - 12) * 32) / 255) - 23;
    const spilling = least + ((size - least) % (usable - 4));
    const local = size <= usable - 35 ? size : spilling <= usable - 35 ? spilling : least;
    let bytes = page.subarray(start, start + local);
    const readWhole = () => {
      const pieces = [bytes];
      for (let next = page.readUInt32BE(start + local), held = local; held < size; held += usable - 4) {
        const overflow = this.readPage(next);
        pieces.push(overflow.subarray(4, usable));
        next = overflow.readUInt32BE(0);
      }
      return Buffer.concat(pieces, size);
    };
    return (column) => {
      const [headerSize, firstType] = readVarint(bytes, 0);
      let [at, from, type, length] = [firstType, headerSize, 0, 0];
      for (let index = columns.indexOf(column); index >= 0; index--) {
        // A row that is older than a column does not hold it.
        if (at >= headerSize) return null;
        from += length;
        [type, at] = readVarint(bytes, at);
        length = NUMBER_SIZES[type] ?? Math.floor((type - 12) / 2);
      }
      if (from + length > bytes.length) bytes = readWhole();
      return valueOf(type, bytes.subarray(from, from + length));
    };
  }
}
