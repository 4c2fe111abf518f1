import path from 'node:path';
import { type Fields, fieldsOf, listOf, textOf, textsOf } from './fields';
import { ANY, findBelow } from './files';
import { logReader } from './log-reader';
import type { Notes } from './notes';
import type { Reader } from './reader';

const BOOKKEEPING =
  /^(?:system|summary|progress|attachment|queue-operation|last-prompt|tag|mode|pr-link|atis-latch|tools-used|permission-mode|api-request.*|agent-.*|.*-(?:snapshot|title|state))$/;

/** A person who refuses a tool call can say why, and the client puts their words into the call's result. */
const REFUSAL =
  /^The user doesn't want to [^]*?the user said:\n(?!\s*The user wants to clarify)([^]*?)(?:\n+Note: The user's next message[^]*)?$/;
/** A command of the client's own opens with its name. One that runs a skill opens with its message. */
const SKILL_COMMAND = /^<command-message>[^]*?<command-name>\/?([^<]+)</;
const ARGUMENTS = /<command-args>([^]*)<\/command-args>/;

function takePerson(content: unknown, key: string, notes: Notes): void {
  const refusals = listOf(content)
    .filter(({ type }) => type === 'tool_result')
    .flatMap((result) => REFUSAL.exec(textsOf(result.content)[0] ?? '')?.[1] ?? []);
  const texts = textsOf(content);
  const skill = SKILL_COMMAND.exec(texts[0] ?? '')?.[1];
  notes.addPrompt(skill ? [ARGUMENTS.exec(texts[0]!)?.[1] ?? ''] : [...refusals, ...texts], key);
  if (skill) notes.add('skill', skill);
}

function takeAgent(content: unknown, notes: Notes): void {
  if (typeof content === 'string') notes.add('agent', content);
  for (const block of listOf(content)) {
    if (block.type === 'text') notes.add('agent', textOf(block.text));
    else if (block.type === 'tool_use') notes.addCall(block.name, block.input);
  }
}

function take(record: Fields, notes: Notes): boolean {
  const { type } = record;
  // What the person types while the agent works is handed to it with the next result.
  const queued = fieldsOf(record.attachment);
  if (queued.type === 'queued_command' && queued.commandMode === 'prompt' && !queued.isMeta)
    return take({ ...record, type: 'user', attachment: undefined, message: { content: queued.prompt } }, notes);
  if (type !== 'user' && type !== 'assistant') return BOOKKEEPING.test(textOf(type));
  const { content, model } = fieldsOf(record.message);
  if (typeof content !== 'string' && !Array.isArray(content)) return false;
  if (record.isSidechain || record.isMeta || record.isCompactSummary || model === '<synthetic>') return true;
  notes.addFolder(record.cwd);
  notes.setTime(record.timestamp);
  if (type === 'user') takePerson(content, textOf(record.uuid) || notes.at, notes);
  else takeAgent(content, notes);
  return true;
}

const [RESULT, TEXT, SAID] = ['"type":"tool_result"', '"type":"text"', 'the user said:'].map((text) =>
  Buffer.from(text),
);
const CLOSING_BRACE = 125;

/** Most of a transcript is results of tools. Quotes inside a text are escaped, so no text can pass for one. */
const isBulk = (line: Buffer) =>
  line.at(-1) === CLOSING_BRACE && line.includes(RESULT!) && !line.includes(SAID!) && !line.includes(TEXT!);

export const claude: Reader = {
  find: (folder) => findBelow(path.join(folder, 'projects'), ANY, /^(?!agent-).*\.jsonl$/),
  read: logReader({ take, isBulk }),
};
