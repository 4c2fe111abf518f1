import fs from 'node:fs';
import path from 'node:path';
import { parseJson } from '#shared/or-else';
import { readJson, readText } from '#core/base/disk';
import { type Fields, fieldsOf, listOf, textOf, textsOf } from './fields';
import { ANY, findBelow } from './files';
import { readLines } from './lines';
import { isForeign, startNotes } from './log-reader';
import type { Reader, Reading } from './reader';

/** What follows a message that names files with `@`. */
const ATTACHED = /\s*--- Content from referenced files ---[^]*/;

/** The project's folder, which the transcript itself does not name. */
function findFolder(file: string): string | undefined {
  const own = path.dirname(path.dirname(file));
  const listed = () => fieldsOf(readJson<Fields>(path.join(own, '..', '..', 'projects.json'))?.projects);
  return (
    readText(path.join(own, '.project_root'))?.trim() ??
    Object.entries(listed()).find(([, name]) => name === path.basename(own))?.[0]
  );
}

const idsOf = (value: unknown) => (Array.isArray(value) ? value.map(textOf) : []);

/** The conversation as its records leave it. Later ones edit earlier ones, so a changed file is read from its start. */
class Replay {
  header: Fields = {};
  messages = new Map<string, Fields>();

  /** Results are dropped at once, since they are most of a transcript. */
  private put({ id, type, timestamp, content, displayContent, toolCalls }: Fields): void {
    const texts = Array.isArray(content) ? listOf(content).filter(({ text, thought }) => text && !thought) : content;
    const calls = listOf(toolCalls).map(({ name, args }) => ({ name, args }));
    this.messages.set(textOf(id), { id, type, timestamp, content: texts, displayContent, toolCalls: calls });
  }

  private set({ messages, ...header }: Fields): void {
    this.header = { ...this.header, ...header };
    if (!Array.isArray(messages)) return;
    this.messages.clear();
    for (const message of listOf(messages)) this.put(message);
  }

  private patch(patch: Fields): void {
    for (const { id, content } of [patch, ...listOf(patch.updates)]) {
      const message = this.messages.get(textOf(id));
      if (message && content !== undefined) this.put({ ...message, content });
    }
    for (const id of idsOf(patch.removeIds)) this.messages.delete(id);
    const order = idsOf(patch.orderIds);
    this.messages = new Map([...this.messages].sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
  }

  private rewind(id: string): void {
    const ids = [...this.messages.keys()];
    for (const later of ids.slice(Math.max(0, ids.indexOf(id)))) this.messages.delete(later);
  }

  /** False for a record that it does not understand. */
  take(record: Fields): boolean {
    if (typeof record.$rewindTo === 'string') this.rewind(record.$rewindTo);
    else if (record.$patch) this.patch(fieldsOf(record.$patch));
    else if (record.$set || record.sessionId) this.set(fieldsOf(record.$set ?? record));
    else if (typeof record.id === 'string' && 'type' in record && 'content' in record) this.put(record);
    else return false;
    return true;
  }
}

async function read(file: string): Promise<Reading> {
  const replay = new Replay();
  let [understood, passedOver] = [0, 0];
  const take = (text: Buffer | null) => (replay.take(fieldsOf(parseJson(String(text)))) ? understood++ : passedOver++);
  // Older releases wrote one JSON document.
  if (file.endsWith('.json')) take(await fs.promises.readFile(file));
  else await readLines(file, 0, take);
  if (replay.header.kind === 'subagent') return { passages: [], passedOver, isForeign: false };

  const notes = startNotes(file);
  notes.id = textOf(replay.header.sessionId) || notes.id;
  notes.addFolder(findFolder(file));
  for (const [id, { type, timestamp, content, displayContent, toolCalls }] of replay.messages) {
    notes.setTime(timestamp);
    const text = textsOf(displayContent ?? content).join('');
    if (type === 'user') notes.addPrompt([text.replace(ATTACHED, '')], id);
    if (type !== 'gemini') continue;
    notes.add('agent', text);
    for (const { name, args } of listOf(toolCalls)) notes.addCall(name, args);
  }
  return { passages: [notes], passedOver, isForeign: isForeign(notes, understood, passedOver) };
}

export const gemini: Reader = {
  find: (folder) => findBelow(path.join(folder, 'tmp'), ANY, /^chats$/, /^session-.*\.jsonl?$/),
  read,
};
