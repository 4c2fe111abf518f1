import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createCore } from '#core/app/core';
import { readSetup } from '#core/app/quick';
import type { Environment } from '#core/base/environment';
import { createMcpServer } from './server';
import type { Start } from './work-folder';

/** Serves on standard input and output until the client closes the input and every call has been answered. */
export async function serveMcp(environment: Environment, { repo, ...start }: Start & { repo?: string }): Promise<void> {
  // A client that was set up keeps to its memory, whichever one the app has open.
  const folder = repo ?? (start.agent && readSetup(environment)?.memory);
  const core = createCore({ environment, host: 'mcp', via: 'mcp', folder });
  await createMcpServer(core.call, environment, start).connect(new StdioServerTransport());
  await new Promise((resolve) => process.once('beforeExit', resolve));
  await core.close();
}
