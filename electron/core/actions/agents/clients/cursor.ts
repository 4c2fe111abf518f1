import path from 'node:path';
import { type Client, hookSettings, serverSetting } from './client';

const events = {
  start: 'sessionStart',
  prompt: 'beforeSubmitPrompt',
  stop: 'stop',
  compact: 'preCompact',
  end: 'sessionEnd',
};

export const cursor: Client = {
  homeVariables: [],
  folder: ({ home }) => path.join(home, '.cursor'),
  findsSkills: (site) => site.hasUsualSkills,
  events,
  addContext: (text) => ({ additional_context: text }),
  continueWith: (request) => ({ followup_message: request }),
  promptIsMute: true,
  managedFiles: (site) => [
    {
      kind: 'settings',
      format: 'json',
      path: path.join(site.folder, 'hooks.json'),
      purpose: 'hooks',
      settings: [
        { path: ['version'], place: 'key', value: 1 },
        ...hookSettings(site, events, (command, event) => ({
          command,
          timeout: 10,
          ...(event === 'stop' && { loop_limit: 1 }),
        })),
      ],
    },
    {
      kind: 'settings',
      format: 'json',
      path: path.join(site.folder, 'mcp.json'),
      purpose: 'MCP server',
      settings: [serverSetting(site, 'mcpServers', { type: 'stdio' })],
    },
  ],
};
