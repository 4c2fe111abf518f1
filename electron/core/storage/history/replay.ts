import { LIST_MARK } from '#shared/markdown/lines';
import { attribute } from './attribution';
import type { HistoryIndex, IndexedFile } from './history-index';
import { COLUMN, NONE } from './line-table';
import { DISTINCTIVE_LENGTH, hashOf, wordingOf } from './line-text';
import { type ChangedLine, findRenames, pairEdits, pairMoves } from './pairing';
import type { CommitPatch, Hunk } from './patch';

/** How alike two lines must be to count as one line edited: the further apart, the more. */
const IN_PLACE = 0.25;
const IN_FILE = 0.5;
const ACROSS_FILES = 0.7;

const OPENS_BLOCK = new RegExp(String.raw`^(?:${LIST_MARK} |[#|§]|\s*$)`);

function addChangedLines(into: ChangedLine[], hunk: Hunk, side: 'removed' | 'added', file: number): void {
  const first = side === 'removed' ? hunk.oldLine : hunk.newLine;
  hunk[side].forEach((text, offset) => {
    const wording = wordingOf(text);
    if (wording) into.push({ wording, hash: hashOf(wording), file, line: first + offset, hunk });
  });
}

/**
 * Extends an index commit by commit, from patches alone: no version of a file is read or parsed.
 * Lines are known by their wording and not by position, so the commits of two branches can be replayed in turn.
 */
export class Replay {
  private readonly commitNumbers: Map<string, number>;
  private readonly liveRows = new Map<number, Set<number>>();
  private commit = NONE;

  constructor(private readonly index: HistoryIndex) {
    const { commits, lines } = index;
    this.commitNumbers = new Map(commits.map(({ oid }, number) => [oid, number]));
    for (let row = 0; row < lines.size; row++)
      if (lines.get(row, COLUMN.live)) this.rowsOf(lines.get(row, COLUMN.file)).add(row);
  }

  apply(patch: CommitPatch): void {
    const { commits, lines } = this.index;
    this.commit = commits.length;
    const isMerge = patch.parents.length > 1;
    const { machine, agent } = attribute(patch);
    const files = patch.files.map(({ path, change, hunks }) => ({ change, hunks, number: this.numberOf(path) }));
    const side = (name: 'removed' | 'added') => {
      const changed: ChangedLine[] = [];
      for (const { hunks, number } of files) for (const hunk of hunks) addChangedLines(changed, hunk, name, number);
      return changed;
    };
    const removed = side('removed');
    // Most of what a merge brings in has been replayed already, with the branch that wrote it.
    const added = side('added').filter((line) => !(isMerge && this.revive(line)));

    const within = (all: ChangedLine[], change: string) => {
      const numbers = new Set(files.filter((file) => file.change === change).map(({ number }) => number));
      return all.filter(({ file }) => numbers.has(file));
    };
    const renames = findRenames(within(removed, 'deleted'), within(added, 'added'));
    const home = ({ file }: ChangedLine) => renames.get(file) ?? file;
    pairMoves(removed, added, (line) => `${home(line)} ${line.hash}`);
    if (files.length > 1) pairMoves(removed, added, ({ hash }) => hash);
    pairEdits(removed, added, ({ hunk }) => hunk, IN_PLACE);
    // What Coppice writes in the place of one line is that line, however it is reworded.
    if (machine) pairMoves(removed, added, (line) => (line.hunk.removed.length === 1 ? line.hunk : line));
    pairEdits(removed, added, home, IN_FILE);
    if (files.length > 1) pairEdits(removed, added, () => null, ACROSS_FILES);

    const sources = new Map(removed.map((line) => [line, this.remove(line)]));
    if (!isMerge) for (const { number, hunks } of files) this.shift(number, hunks);
    const written = new Set<number>();
    for (const line of added) {
      const row = this.place(line, line.partner ? sources.get(line.partner)! : NONE, patch);
      if (lines.get(row, COLUMN.changed) === this.commit) written.add(line.file);
    }
    if (!isMerge) for (const line of removed) this.noteTrim(line);

    const renamedTo = new Set(renames.values());
    const edited = new Set([...removed, ...added].filter((line) => line.partner?.hash !== line.hash).map(home));
    for (const [from, to] of renames)
      this.updateFile(to, { ...this.index.files[from]!, path: this.index.files[to]!.path });
    const own = files
      .map(({ number }) => number)
      .filter((file) => !isMerge || written.has(file) || renamedTo.has(file));
    for (const file of own)
      if (!renamedTo.has(file) || edited.has(file)) this.updateFile(file, { changed: this.commit });

    this.commitNumbers.set(patch.oid, this.commit);
    commits.push({
      oid: patch.oid,
      parent: this.commitNumbers.get(patch.parents[0] ?? 'none') ?? NONE,
      time: patch.time,
      author: patch.author,
      agent,
      machine,
      subject: patch.message.slice(0, 200).split('\n')[0]!,
      files: [...new Set(own)],
      ...(renames.size > 0 && { renames: [...renames] }),
    });
  }

  private numberOf(path: string): number {
    const { files, fileNumbers } = this.index;
    const key = path.normalize('NFC');
    if (!fileNumbers.has(key))
      fileNumbers.set(key, files.push({ path: key, born: this.commit, changed: this.commit }) - 1);
    return fileNumbers.get(key)!;
  }

  private updateFile(file: number, change: Partial<IndexedFile>): void {
    this.index.files[file] = { ...this.index.files[file]!, ...change };
  }

  private rowsOf(file: number): Set<number> {
    if (!this.liveRows.has(file)) this.liveRows.set(file, new Set());
    return this.liveRows.get(file)!;
  }

  private remove({ hash, file, line }: ChangedLine): number {
    const row = this.index.lines.find(hash, file, line);
    if (row === NONE) return NONE;
    this.index.lines.set(row, COLUMN.live, 0);
    this.rowsOf(file).delete(row);
    return row;
  }

  private revive({ hash, file, line }: ChangedLine): boolean {
    const { lines } = this.index;
    const row = lines.find(hash, file, line);
    if (row === NONE) return false;
    lines.set(row, COLUMN.live, 1);
    lines.set(row, COLUMN.line, line);
    this.rowsOf(file).add(row);
    return true;
  }

  private shift(file: number, hunks: readonly Hunk[]): void {
    const { lines } = this.index;
    for (const row of this.rowsOf(file)) {
      const line = lines.get(row, COLUMN.line);
      const above = hunks.findLast(({ oldLine }) => oldLine <= line);
      if (above)
        lines.set(row, COLUMN.line, line + above.newLine + above.added.length - above.oldLine - above.removed.length);
    }
  }

  /** A line that comes with no partner may have been here before, or in a file that it left in an earlier commit. */
  private earlierLife({ hash, file, wording }: ChangedLine, patch: CommitPatch): number {
    const { lines } = this.index;
    const here = lines.copies(hash, file).find((row) => !lines.get(row, COLUMN.live));
    if (here !== undefined) return here;
    const row = lines.findAnywhere(hash);
    if (row === NONE || patch.parents.length > 1) return row;
    return !lines.get(row, COLUMN.live) && wording.length >= DISTINCTIVE_LENGTH && !wording.startsWith('#')
      ? row
      : NONE;
  }

  private place(line: ChangedLine, partner: number, patch: CommitPatch): number {
    const { lines } = this.index;
    const moved = partner !== NONE && lines.hash(partner) === line.hash;
    const earlier = moved || (partner !== NONE && patch.parents.length < 2) ? NONE : this.earlierLife(line, patch);
    const source = earlier === NONE ? partner : earlier;
    const row = lines.add(line.hash, line.file, line.line, this.commit);
    this.rowsOf(line.file).add(row);
    if (source === NONE) return row;
    const kept = lines.hash(source) === line.hash ? [COLUMN.changed, COLUMN.trimmed] : [];
    for (const column of [COLUMN.born, ...kept]) lines.set(row, column, lines.get(source, column));
    return row;
  }

  /** Removing one line of a longer entry changes the entry, though every line that is left is old. */
  private noteTrim({ hunk, file, line, partner }: ChangedLine): void {
    if (line !== hunk.oldLine || partner?.hunk === hunk || !hunk.above || OPENS_BLOCK.test(hunk.removed[0]!)) return;
    const row = this.index.lines.find(hashOf(wordingOf(hunk.above)), file, hunk.newLine - 1);
    if (row !== NONE) this.index.lines.set(row, COLUMN.trimmed, this.commit);
  }
}
