import fs from 'node:fs';
import path from 'node:path';
import { parseJson } from '#shared/or-else';
import { type Fields, fieldsOf } from './fields';
import { readLines } from './lines';
import { Notes } from './notes';
import type { Bookmark, Reader, Reading } from './reader';

/** What a format has to remember between records. It is part of the bookmark. */
export type Memo = Record<string, string | number | boolean>;

/** A transcript of JSON lines that only grows. */
export interface LogFormat {
  /** Tells from its bytes that a line holds nothing to keep, which spares parsing it. */
  readonly isBulk?: (line: Buffer) => boolean;
  /** False for a record that it does not understand. */
  readonly take: (record: Fields, notes: Notes, memo: Memo) => boolean;
}

/** The state before the line that opened the last exchange, which may not have been over. */
interface Position {
  readonly offset: number;
  readonly mark: string;
  readonly id: string;
  readonly at: string;
  readonly folders: readonly string[];
  readonly memo: Memo;
  readonly passedOver: number;
}

/** A client adds new kinds of bookkeeping now and then, so a few unknown lines in an empty session prove nothing. */
const MANY_UNKNOWN = 10;

export const isForeign = (notes: Notes, understood: number, passedOver: number) =>
  passedOver > 0 &&
  (notes.exchanges.length === 0 ? passedOver >= Math.min(understood, MANY_UNKNOWN) : notes.folders.length === 0);

export const startNotes = (file: string) =>
  new Notes(path.basename(file).replace(/\..*/, ''), fs.statSync(file).mtime.toISOString());

async function readLog(format: LogFormat, file: string, from?: Position): Promise<Reading> {
  const notes = from ? new Notes(from.id, from.at) : startNotes(file);
  from?.folders.forEach((folder) => notes.addFolder(folder));
  const memo = { ...from?.memo };
  let [bookmark, passedOver, understood] = [from, from?.passedOver ?? 0, 0];
  await readLines(file, from?.offset ?? 0, (line, offset) => {
    const count = notes.exchanges.length;
    const before = { ...memo };
    if (line && (format.isBulk?.(line) || format.take(fieldsOf(parseJson(line.toString())), notes, memo))) understood++;
    else passedOver++;
    if (notes.exchanges.length === count) return;
    const { id, at, folders, exchanges } = notes;
    bookmark = { offset, mark: exchanges[count]!.mark, id, at, folders, memo: before, passedOver };
  });
  // The file has been rewritten, so the bookmark means nothing.
  if (from && notes.exchanges[0]?.mark !== from.mark) return readLog(format, file);
  return { passages: [notes], bookmark, passedOver, isForeign: isForeign(notes, understood, passedOver) };
}

export function logReader(format: LogFormat): Reader['read'] {
  return (file, bookmark?: Bookmark) => readLog(format, file, bookmark as Position | undefined);
}
