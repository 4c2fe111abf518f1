import path from 'node:path';
import { compareText } from '#shared/collections';
import { parseJson } from '#shared/or-else';
import { type Fields, fieldsOf, textOf } from './fields';
import { findBelow } from './files';
import { Notes } from './notes';
import type { Bookmark, Reader, Reading } from './reader';
import { Database, type Row } from './sqlite';
import { type Deed, deedsOf } from './tool-calls';

/** For each session, how many parts it had and when the last changed, and how many rows were passed over. */
type Seen = Record<string, { readonly stamp: string; passedOver: number }>;

interface Message {
  readonly id: string;
  readonly session: string;
  readonly time: number;
  readonly isPersons: boolean;
  readonly parts: { readonly id: string; readonly text?: string; readonly deeds?: readonly Deed[] }[];
}

const TABLES = {
  session: ['id', 'parent_id', 'directory'],
  message: ['id', 'session_id', 'time_created', 'data'],
  part: ['id', 'message_id', 'session_id', 'time_updated', 'data'],
};

const dataOf = (row: Row): Fields => fieldsOf(parseJson(textOf(row('data'))));

function stampSessions(parts: Iterable<Row>): Map<string, string> {
  const tallies = new Map<string, [count: number, latest: number]>();
  for (const row of parts) {
    const session = textOf(row('session_id'));
    const [count, latest] = tallies.get(session) ?? [0, 0];
    tallies.set(session, [count + 1, Math.max(latest, Number(row('time_updated')))]);
  }
  return new Map(Array.from(tallies, ([session, tally]) => [session, tally.join(' ')]));
}

function readMessages(rows: (table: keyof typeof TABLES) => Iterable<Row>, due: Seen): Message[] {
  const messages = new Map<string, Message>();
  for (const row of rows('message')) {
    const [id, session] = [textOf(row('id')), textOf(row('session_id'))];
    if (!due[session]) continue;
    const { role, summary } = dataOf(row);
    if (role !== 'user' && role !== 'assistant') due[session].passedOver++;
    else if (summary !== true)
      messages.set(id, { id, session, time: Number(row('time_created')), isPersons: role === 'user', parts: [] });
  }
  for (const row of rows('part')) {
    const message = messages.get(textOf(row('message_id')));
    if (!message) continue;
    const { type, text, synthetic, ignored, tool, state } = dataOf(row);
    const id = textOf(row('id'));
    if (type === 'text' && !synthetic && !ignored) message.parts.push({ id, text: textOf(text) });
    else if (type === 'tool') message.parts.push({ id, deeds: deedsOf(textOf(tool), fieldsOf(fieldsOf(state).input)) });
    else if (!type) due[message.session]!.passedOver++;
  }
  return [...messages.values()].sort((a, b) => a.time - b.time || compareText(a.id, b.id));
}

function noteMessage({ time, isPersons, parts }: Message, notes: Notes): void {
  notes.setTime(time);
  parts.sort((a, b) => compareText(a.id, b.id));
  // `opencode run` puts quotes round its argument. A fork gives its copies new ids, and leaves their times.
  const unquoted = ({ text = '' }) => text.replace(/^"([^"]*)"\s*$/, '$1');
  if (isPersons) return notes.addPrompt(parts.map(unquoted), notes.at);
  for (const { text = '', deeds = [] } of parts) {
    notes.add('agent', text);
    for (const deed of deeds) notes.add(deed.kind, deed.text);
  }
}

function readDatabase(database: Database, before: Seen): Reading {
  const find = (table: keyof typeof TABLES) => database.rows(table, TABLES[table]);
  if (!find('session') || !find('message') || !find('part')) return { passages: [], passedOver: 0, isForeign: true };
  const rows = (table: keyof typeof TABLES) => find(table)!;
  const stamps = stampSessions(rows('part'));
  const [seen, due]: [Seen, Seen] = [{}, {}];
  const sessions = new Map<string, Notes>();
  for (const row of rows('session')) {
    const id = textOf(row('id'));
    const stamp = stamps.get(id);
    if (!stamp || row('parent_id')) continue;
    seen[id] = before[id]?.stamp === stamp ? before[id] : (due[id] = { stamp, passedOver: 0 });
    if (due[id]) sessions.set(id, new Notes(id, ''));
    sessions.get(id)?.addFolder(row('directory'));
  }
  for (const message of readMessages(rows, due)) noteMessage(message, sessions.get(message.session)!);
  const tallies = Object.values(seen).map(({ passedOver }) => passedOver);
  const passages = [...sessions.values()];
  return {
    passages,
    bookmark: seen,
    passedOver: tallies.reduce((sum, count) => sum + count, 0),
    isForeign: passages.some(({ id, exchanges }) => exchanges.length === 0 && due[id]!.passedOver > 0),
  };
}

export const opencode: Reader = {
  locate: ({ home, variables }) => path.join(variables.XDG_DATA_HOME || path.join(home, '.local', 'share'), 'opencode'),
  find: (folder) => findBelow(folder, /^opencode(?:-[\w.-]+)?\.db$/),
  companion: (file) => `${file}-wal`,
  async read(file, bookmark: Bookmark = {}) {
    const database = new Database(file);
    try {
      return readDatabase(database, bookmark as Seen);
    } finally {
      database.close();
    }
  },
};
