import fs from 'node:fs';
import { parseJson } from '#shared/or-else';
import { withoutAddressSlash } from '#core/actions/agents/work-folder';
import { fieldsOf, textsOf } from '#core/model/sessions/readers/fields';

/** What a client says on a hook's standard input, in one vocabulary. */
export interface Payload {
  readonly session: string | undefined;
  readonly cwd: string | undefined;
  /** Why the session starts: `startup`, `resume`, `clear` or `compact`. */
  readonly source: string | undefined;
  readonly prompt: string | undefined;
  readonly reply: string | undefined;
  readonly transcript: string | undefined;
  /** This turn was forced by a stop hook. */
  readonly isContinuation: boolean;
  /** Hermes sends its start event before every turn. */
  readonly isLaterTurn: boolean;
  /** The turn is that of an agent which Hermes has given a part of its work to. */
  readonly isSubagent: boolean;
  /** The messages that the model will get, where the client says. */
  readonly history: readonly unknown[] | undefined;
  /** The turn was cancelled or failed. */
  readonly isCutShort: boolean;
}

const firstText = (...values: unknown[]) =>
  values.find((value): value is string => typeof value === 'string' && value !== '');

/** Gemini CLI puts what the start hook told it in front of the first prompt. */
const HOOK_CONTEXT = /^\s*<hook_context>[^]*?<\/hook_context>\s*/;

const parseFields = (json: string) => fieldsOf(parseJson(json));

export function parsePayload(input: string): Payload {
  const given = parseFields(input);
  const extra = fieldsOf(given.extra);
  // Cursor runs user hooks in its own folder.
  const cwd = firstText(fieldsOf(given.workspace_roots)[0], given.cwd);
  return {
    session: firstText(given.conversation_id, given.session_id, given.sessionId),
    cwd: cwd && withoutAddressSlash(cwd),
    source: firstText(given.source),
    prompt: firstText(given.prompt, extra.user_message)?.replace(HOOK_CONTEXT, ''),
    reply: firstText(given.last_assistant_message, given.prompt_response, extra.assistant_response),
    transcript: firstText(given.transcript_path, given.transcriptPath),
    isContinuation: given.stop_hook_active === true || Number(given.loop_count) > 0,
    isLaterTurn: extra.is_first_turn === false,
    isSubagent: extra.platform === 'subagent',
    history: Array.isArray(extra.conversation_history) ? extra.conversation_history : undefined,
    isCutShort: given.status === 'aborted' || given.status === 'error',
  };
}

/** Whether the model no longer gets a text that a hook added, as after Hermes has compressed a conversation. */
export function hasLost({ history }: Payload, text: string): boolean {
  const opening = JSON.stringify(Array.from(text.trim().slice(0, 400)).slice(0, 200).join('')).slice(1, -1);
  return history !== undefined && !JSON.stringify(history).includes(opening);
}

const TAIL = 256 * 1024;

/** The last reply in a JSON-lines transcript, for Copilot CLI and Cursor, whose stop event does not carry it. */
export function lastReplyIn(transcript: string): string | undefined {
  const stats = fs.statSync(transcript, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const tail = Buffer.alloc(Math.min(stats.size, TAIL));
  const descriptor = fs.openSync(transcript, 'r');
  fs.readSync(descriptor, tail, 0, tail.length, stats.size - tail.length);
  fs.closeSync(descriptor);
  for (const line of tail.toString().split('\n').reverse()) {
    const { type, role, data, message } = parseFields(line);
    if (type === 'user.message' || role === 'user') return undefined;
    const isReply = type === 'assistant.message' || type === 'assistant' || role === 'assistant';
    const text = isReply && textsOf(fieldsOf(data ?? message).content).join('');
    if (text) return text;
  }
  return undefined;
}

/** What a hook has to say, before it is put in a client's words. */
export interface Answer {
  readonly context?: string;
  /** Gives the agent one more turn, with this request. */
  readonly request?: string;
}
