import { briefFile } from '#core/base/agent-folders';
import type { Environment } from '#core/base/environment';
import { clients } from './clients/index';
import type { Installation } from './setup-record';
import { clientFolder } from './site';

/** How much of a hook's text reaches the model whole. */
export interface TextLimit {
  readonly size: number;
  readonly sizeOf: (text: string) => number;
}

/** Codex and Claude Code cut a hook's text at about 10,000. */
export const CONTEXT_LIMIT = 9000;

const MORE = '(Cut to fit. The `resume` tool gives all of the open work.)';

export async function readTextLimit(environment: Environment, installation: Installation): Promise<TextLimit> {
  const { readStartLimit, instructions, countsBytes } = clients[installation.agent];
  const own = await readStartLimit?.(clientFolder(environment, installation));
  return {
    // A hook that carries the brief is cut only where the client would do worse.
    size: own ?? (instructions ? CONTEXT_LIMIT : Infinity),
    sizeOf: (text) => (countsBytes ? Buffer.byteLength(text) : text.length),
  };
}

/** Joins the parts. Where they pass the limit, it cuts at the end of a line and adds `closing`. */
export function joinWithinLimit(parts: readonly (string | undefined)[], limit: TextLimit, closing = ''): string {
  const text = parts.filter(Boolean).join('\n\n');
  if (limit.sizeOf(text) <= limit.size) return text;
  let left = limit.size - limit.sizeOf(closing);
  const kept = text.split('\n').filter((line) => (left -= limit.sizeOf(line) + 1) >= 0);
  return [...kept, closing].join('\n').trimEnd();
}

/** Whether a start hook can carry this brief whole. */
export const holdsBrief = ({ size, sizeOf }: TextLimit, brief: string) => sizeOf(`${brief}\n${MORE}`) <= size;

/** A start hook's text. `brief` is empty for a client that reads it from a file. */
export function fitStartText(
  { environment, installation, limit }: { environment: Environment; installation: Installation; limit: TextLimit },
  brief: string,
  rest: readonly string[],
): string {
  const unread = `(The shared memory goes on. Read all of it now, in ${briefFile(environment, installation.id)}.)`;
  return joinWithinLimit([brief, ...rest], limit, holdsBrief(limit, brief) ? MORE : `${unread}\n${MORE}`);
}
