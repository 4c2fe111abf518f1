import { type Part, splitPasted } from './pasted';

/** How Coppice's stop hook opens its request, which some clients record as if the person had typed it. */
export const STOP_REQUEST_OPENING = 'Coppice: if this session has done work';

/** The tags in which clients wrap what they add. People write tags too, so any other is taken to be theirs. */
const CLIENT_TAGS = [
  /(?:system|ide|command|local-command|bash)[-_][\w-]+/,
  /[\w-]+[-_](?:hook|notification)/,
  /(?:environment|session|hook)_context/,
  /user_(?:instructions|shell_command)|state_snapshot|turn_aborted|teammate-message/,
].map(({ source }) => source);
const ADDED_BEFORE = new RegExp(`^\\s*<(${CLIENT_TAGS.join('|')})(?: [^>\\n]*)?>[^]*?(?:</\\1>|$)`);
const REMINDER = /<system[-_]reminder>[^]*?<\/system[-_]reminder>/g;

/** Messages that a client writes in the person's place. */
const NOTICE =
  /^(?:\[Request interrupted|Operation stopped by hook|\w+ hook feedback:|Caveat: The messages below|This session is being continued from|# AGENTS\.md instructions for )/;
const GENERATED = /^Implement the following plan:/;

/** A message without what the client added to it. Empty if the person said nothing. */
export function withoutInjected(message: string): string {
  let text = message.includes('<system') ? message.replace(REMINDER, '') : message;
  for (let added; (added = ADDED_BEFORE.exec(text));) text = text.slice(added[0].length);
  return NOTICE.test(text.trimStart()) || text.includes(STOP_REQUEST_OPENING) || !text.trim() ? '' : text;
}

/** What a message that is recorded as the person's holds of theirs. */
export function readPrompt(message: string): Part[] {
  const text = withoutInjected(message);
  if (!text) return [];
  return GENERATED.test(text) ? [{ kind: 'pasted', text }] : splitPasted(text);
}
