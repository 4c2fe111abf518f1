import path from 'node:path';
import { type Client, hookSettings, serverSetting, usualAnswers } from './client';

const events = {
  start: 'sessionStart',
  prompt: 'userPromptSubmitted',
  stop: 'agentStop',
  compact: 'preCompact',
  end: 'sessionEnd',
};

export const copilot: Client = {
  homeVariables: ['COPILOT_HOME'],
  folder: ({ home, variables }) => variables.COPILOT_HOME ?? path.join(home, '.copilot'),
  instructions: 'copilot-instructions.md',
  findsSkills: (site) => !site.variables.COPILOT_HOME && site.hasUsualSkills,
  events,
  ...usualAnswers,
  addContext: (additionalContext) => ({ additionalContext }),
  consent: 'Allow the Coppice tools when Copilot CLI asks, or start it with --allow-tool coppice.',
  managedFiles(site) {
    const settings = hookSettings(site, events, (command) => [{ type: 'command', command, timeoutSec: 10 }]);
    const hooks = Object.fromEntries(settings.map((hook) => [hook.path[1], hook.value]));
    return [
      {
        kind: 'file',
        path: path.join(site.folder, 'hooks', 'coppice.json'),
        purpose: 'hooks',
        text: `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`,
      },
      {
        kind: 'settings',
        format: 'json',
        path: path.join(site.folder, 'mcp-config.json'),
        purpose: 'MCP server',
        settings: [serverSetting(site, 'mcpServers', { type: 'local', tools: ['*'] })],
      },
    ];
  },
};
