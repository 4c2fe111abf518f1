import path from 'node:path';
import { parseJson } from '#shared/or-else';
import { type Fields, fieldsOf, textOf, textsOf } from './fields';
import { ANY, findBelow } from './files';
import { logReader, type Memo } from './log-reader';
import type { Notes } from './notes';
import type { Reader } from './reader';
import { commandOf, deedsOf } from './tool-calls';

const ROLLOUT = /^rollout-.*\.jsonl(?:\.zst)?$/;
const BOOKKEEPING = /^(?:compacted|world_state|token_usage_record)$/;
/** The editor's extension puts the open files in front of the request. */
const EDITOR_CONTEXT = /^\s*# (?:Context from my IDE setup|Files mentioned by the user):[^]*?## My request for Codex:/;

function takeHeader({ id, cwd, source, forked_from_id: origin }: Fields, notes: Notes, memo: Memo): void {
  // A fork may hold a copy of its origin, header and all, so the last header names the first of the line.
  memo.line = textOf(origin ?? id);
  if (notes.folders.length > 0) return;
  notes.id = textOf(id) || notes.id;
  notes.origin = textOf(origin);
  notes.addFolder(cwd);
  memo.isSubagent = 'subagent' in fieldsOf(source);
}

function takePrompt(texts: readonly string[], id: unknown, notes: Notes, memo: Memo): void {
  const own = texts.map((text) => text.replace(EDITOR_CONTEXT, ''));
  // Some releases record a message both as an event of its own and as an item.
  if (notes.exchanges.at(-1)?.steps.at(-1)?.text === own.at(-1)?.trim()) return;
  memo.prompts = Number(memo.prompts ?? 0) + 1;
  notes.addPrompt(own, textOf(id) || `${memo.line} ${memo.prompts}`);
}

function takeItem(item: Fields, notes: Notes, memo: Memo): void {
  if (item.type === 'UserMessage') takePrompt(textsOf(item.content), item.id, notes, memo);
  else if (item.type === 'AgentMessage') notes.addOnce('agent', textsOf(item.content).join('\n'));
  else if (item.type === 'FileChange') for (const file in fieldsOf(item.changes)) notes.addOnce('write', file);
  else if (item.type === 'CommandExecution' && item.source !== 'user_shell')
    for (const { kind, text } of deedsOf('shell', { command: commandOf(item.command) })) notes.addOnce(kind, text);
}

function takeCall({ type, name, namespace, arguments: json, input, action }: Fields, notes: Notes): void {
  if (type === 'local_shell_call') notes.addCall('shell', action);
  else if (type === 'custom_tool_call') notes.addCall(name, input);
  else if (type === 'function_call')
    notes.addCall([namespace, name].filter(Boolean).join('__'), parseJson(textOf(json)));
}

/** Messages are taken from events, because a `response_item` in the person's name may be Codex's own. */
function take(record: Fields, notes: Notes, memo: Memo): boolean {
  const payload = fieldsOf(record.payload);
  if (memo.isSubagent) return true;
  notes.setTime(record.timestamp);
  if (record.type === 'session_meta') takeHeader(payload, notes, memo);
  else if (record.type === 'turn_context') notes.addFolder(payload.cwd);
  else if (record.type === 'response_item') takeCall(payload, notes);
  else if (record.type !== 'event_msg') return BOOKKEEPING.test(textOf(record.type));
  else if (payload.type === 'item_completed') takeItem(fieldsOf(payload.item), notes, memo);
  else if (payload.type === 'user_message') takePrompt(textsOf(payload.message), undefined, notes, memo);
  else if (payload.type === 'agent_message') notes.addOnce('agent', textOf(payload.message));
  return true;
}

export const codex: Reader = {
  find: (folder) => [
    ...findBelow(path.join(folder, 'sessions'), ANY, ANY, ANY, ROLLOUT),
    ...findBelow(path.join(folder, 'archived_sessions'), ROLLOUT),
  ],
  read: logReader({ take }),
};
