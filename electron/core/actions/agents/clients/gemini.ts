import path from 'node:path';
import { type Client, hookSettings, SERVER, serverSetting, settingsFile, usualAnswers } from './client';
import { textsAt } from './one-shot';
import { projectMemories } from './project-memories';

// PreCompress fires before every request, so it says nothing about compaction.
const events = { start: 'SessionStart', prompt: 'BeforeAgent', stop: 'AfterAgent', end: 'SessionEnd' };

export const gemini: Client = {
  homeVariables: ['GEMINI_CLI_HOME'],
  folder: ({ home, variables }) => path.join(variables.GEMINI_CLI_HOME ?? home, '.gemini'),
  instructions: 'GEMINI.md',
  importsFrom: 'link',
  findsSkills: (site) => !site.variables.GEMINI_CLI_HOME && site.hasUsualSkills,
  events,
  ...usualAnswers,
  consent: 'Trust each project folder when Gemini CLI asks. In other folders it starts no hooks and no MCP server.',
  windowsShell: 'powershell',
  headlessWords: ['-p', '--prompt', '--acp', '--experimental-acp'],
  hookSwitch: { file: 'settings.json', path: ['hooksConfig', 'enabled'], off: false },
  ownFiles: (folder) => projectMemories(path.join(folder, 'tmp')),
  oneShot: {
    words: '-o json -e none --allowed-mcp-server-names none'.split(' '),
    // It reads a folder's settings only if it trusts the folder.
    variables: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    files: { '.gemini/settings.json': { hooksConfig: { enabled: false }, tools: { core: [] } } },
    read: (output) => ({ answer: textsAt(output, 'response').at(-1), fault: textsAt(output, 'error.message').at(-1) }),
  },
  managedFiles: (site) => [
    settingsFile(path.join(site.folder, 'settings.json'), 'hooks and MCP server', [
      ...hookSettings(site, events, (command) => ({ hooks: [{ type: 'command', command, timeout: 10_000 }] })),
      serverSetting(site, 'mcpServers'),
      ...(site.tools === 'allow'
        ? [{ path: ['mcpServers', SERVER, 'trust'], place: 'key', value: true } as const]
        : []),
    ]),
  ],
};
