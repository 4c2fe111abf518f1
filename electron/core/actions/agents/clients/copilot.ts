import path from 'node:path';
import { type Client, hookSettings, SERVER, serverSetting, settingsFile, usualAnswers } from './client';
import { textsAt } from './one-shot';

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
  windowsShell: 'powershell',
  headlessWords: ['-p', '--prompt', '--acp', '--headless', '--server'],
  hookSwitch: { file: 'settings.json', path: ['disableAllHooks'], off: true },
  consent: 'Allow the Coppice tools when Copilot CLI asks, or start it with --allow-tool coppice.',
  oneShot: {
    words: [
      ...'--output-format json --available-tools=none --no-custom-instructions --no-ask-user --trust-folder'.split(' '),
      ...`--disable-builtin-mcps --disable-mcp-server ${SERVER}`.split(' '),
    ],
    files: { '.github/copilot/settings.json': { disableAllHooks: true } },
    read: (output) => ({
      answer: textsAt(output, 'data.content', { type: 'assistant.message' }).at(-1),
      fault: textsAt(output, 'data.message', { type: 'session.error' }).at(-1),
    }),
  },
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
      settingsFile(path.join(site.folder, 'mcp-config.json'), 'MCP server', [
        serverSetting(site, 'mcpServers', { type: 'local', tools: ['*'] }),
      ]),
    ];
  },
};
