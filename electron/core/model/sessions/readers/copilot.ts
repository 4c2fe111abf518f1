import path from 'node:path';
import { type Fields, fieldsOf, listOf, textOf } from './fields';
import { ANY, findBelow } from './files';
import { logReader } from './log-reader';
import type { Notes } from './notes';
import type { Reader } from './reader';

const BOOKKEEPING = /^(?:abort$|(?:session|assistant|tool|system|hook|subagent|skill|permission|model)\.)/;

function take(record: Fields, notes: Notes): boolean {
  const { type } = record;
  const data = fieldsOf(record.data);
  if (record.agentId || data.parentToolCallId) return true;
  notes.setTime(record.timestamp);
  if (type === 'session.start') notes.id = textOf(data.sessionId) || notes.id;
  if (type === 'session.start' || type === 'session.resume') notes.addFolder(fieldsOf(data.context).cwd);
  if (type === 'session.context_changed') notes.addFolder(data.cwd);
  if (type !== 'user.message' && type !== 'assistant.message') return BOOKKEEPING.test(textOf(type));
  if (typeof data.content !== 'string') return false;
  if (type === 'assistant.message') {
    notes.add('agent', data.content);
    for (const request of listOf(data.toolRequests)) notes.addCall(request.name, request.arguments);
  }
  // A message that a skill, a hook or another agent sent names its source.
  else if ((data.source ?? 'user') === 'user') notes.addPrompt([data.content], textOf(record.id) || notes.at);
  return true;
}

export const copilot: Reader = {
  find: (folder) => findBelow(path.join(folder, 'session-state'), ANY, /^events\.jsonl$/),
  read: logReader({ take }),
};
