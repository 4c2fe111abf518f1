import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Call } from '#shared/contract/methods';
import type { Environment } from '#core/base/environment';
import { version } from '../../package.json';
import { addPrompts } from './prompts';
import { answer } from './tools/answer';
import { decide } from './tools/decide';
import { pending } from './tools/pending';
import { propose } from './tools/propose';
import { read } from './tools/read';
import { checkpoint, crystal } from './tools/records';
import { resume } from './tools/resume';
import { search } from './tools/search';
import { findWorkFolder, type Start } from './work-folder';

const INSTRUCTIONS = `Coppice holds the memory that the person's agents share. Call resume at the start of work, unless its text is already in front of you, and search before you reopen a settled question. Save a checkpoint after work that would be costly to redo. Record the person's choices between options with decide. When you learn something lasting about the person or a project, look at pending, then propose it; never edit the memory's files. A proposal changes nothing until the person accepts it. Never store secrets.`;

/** `call` must come from a core whose host is `mcp`, which refuses every verdict. */
export function createMcpServer(call: Call, environment: Environment, start: Start = {}): McpServer {
  const server = new McpServer({ name: 'coppice', version }, { instructions: INSTRUCTIONS });
  const caller = {
    call,
    findFolder: () => findWorkFolder(environment, start, server.server),
    agent: () => start.agent ?? server.server.getClientVersion()?.name.slice(0, 60) ?? 'agent',
  };
  for (const add of [search, read, resume, propose, checkpoint, crystal, decide, pending, answer, addPrompts])
    add(server, caller);
  return server;
}
