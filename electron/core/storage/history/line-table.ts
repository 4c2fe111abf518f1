/**
 * A row is one wording of one line in one file. Rows are never removed: a branch that is merged later, or a
 * restored entry, may need one whose line has gone.
 */
export const COLUMN = {
  file: 0,
  /** Its line number, kept up as the file changes. It only chooses among identical lines. */
  line: 1,
  /** The commits, by number, of its first wording and of this wording. */
  born: 2,
  changed: 3,
  /** The last commit that removed a line which continued this one. */
  trimmed: 4,
  live: 5,
} as const;

type Column = (typeof COLUMN)[keyof typeof COLUMN];
export const NONE = -1;

const WIDTH = 6;
const BUCKETS = 2 ** 18;
/** Bounds the work in a file that repeats one line thousands of times. */
const MOST_COPIES = 64;

const bucketOf = (hash: number, file: number) => (hash ^ Math.imul(file, 0x9e3779b1)) & (BUCKETS - 1);

/** Rows chained by bucket, newest first. Typed arrays load and copy far quicker than maps and objects. */
class Chains {
  readonly heads = new Int32Array(BUCKETS).fill(NONE);
  readonly next: number[] = [];

  add(bucket: number): void {
    this.next.push(this.heads[bucket]!);
    this.heads[bucket] = this.next.length - 1;
  }
}

export class LineTable {
  size: number;
  private readonly inFile = new Chains();
  private anywhere: Chains | undefined;

  constructor(
    private hashes: Float64Array = new Float64Array(0),
    private cells: Int32Array = new Int32Array(0),
  ) {
    this.size = hashes.length;
    for (let row = 0; row < this.size; row++) this.inFile.add(bucketOf(hashes[row]!, cells[row * WIDTH]!));
  }

  static fromBytes(bytes: Uint8Array): LineTable {
    // A typed array needs an aligned offset, which a copy has and a slice of a file may lack.
    const { buffer } = new Uint8Array(bytes);
    const size = bytes.length / (8 + WIDTH * 4);
    return new LineTable(new Float64Array(buffer, 0, size), new Int32Array(buffer, size * 8));
  }

  toBytes(): Buffer {
    return Buffer.concat([
      new Uint8Array(this.hashes.buffer, this.hashes.byteOffset, this.size * 8),
      new Uint8Array(this.cells.buffer, this.cells.byteOffset, this.size * WIDTH * 4),
    ]);
  }

  copy(): LineTable {
    return new LineTable(this.hashes.slice(0, this.size), this.cells.slice(0, this.size * WIDTH));
  }

  hash(row: number): number {
    return this.hashes[row]!;
  }

  get(row: number, column: Column): number {
    return this.cells[row * WIDTH + column]!;
  }

  set(row: number, column: Column, value: number): void {
    this.cells[row * WIDTH + column] = value;
  }

  /** Adds a live row that first appeared in `commit`. */
  add(hash: number, file: number, line: number, commit: number): number {
    if (this.size === this.hashes.length) this.grow();
    const row = this.size++;
    this.hashes[row] = hash;
    this.cells.set([file, line, commit, commit, NONE, 1], row * WIDTH);
    this.inFile.add(bucketOf(hash, file));
    this.anywhere?.add(bucketOf(hash, 0));
    return row;
  }

  /** Every row with this wording in a file, newest first. */
  copies(hash: number, file: number): number[] {
    const rows: number[] = [];
    let row = this.inFile.heads[bucketOf(hash, file)]!;
    for (; row !== NONE && rows.length < MOST_COPIES; row = this.inFile.next[row]!) {
      if (this.hashes[row] === hash && this.cells[row * WIDTH] === file) rows.push(row);
    }
    return rows;
  }

  /** The live row with this wording that is nearest to a line; failing that, the newest that is not live. */
  find(hash: number, file: number, line: number): number {
    const rows = this.copies(hash, file);
    if (rows.length < 2) return rows[0] ?? NONE;
    const distance = (row: number) =>
      this.get(row, COLUMN.live) ? Math.abs(this.get(row, COLUMN.line) - line) : Infinity;
    return rows.reduce((best, row) => (distance(row) < distance(best) ? row : best));
  }

  /** The newest row with this wording in any file. */
  findAnywhere(hash: number): number {
    if (!this.anywhere) {
      this.anywhere = new Chains();
      for (let row = 0; row < this.size; row++) this.anywhere.add(bucketOf(this.hashes[row]!, 0));
    }
    let row = this.anywhere.heads[bucketOf(hash, 0)]!;
    while (row !== NONE && this.hashes[row] !== hash) row = this.anywhere.next[row]!;
    return row;
  }

  private grow(): void {
    const { hashes, cells } = this;
    this.hashes = new Float64Array(Math.ceil(this.size * 1.5) + 1024);
    this.cells = new Int32Array(this.hashes.length * WIDTH);
    this.hashes.set(hashes);
    this.cells.set(cells);
  }
}
