import path from 'node:path';
import { type Client, hookSettings, SERVER, serverSetting, usualAnswers, usualEvents as events } from './client';
import { projectMemories } from './project-memories';

const rule = `mcp__${SERVER}`;

export const claude: Client = {
  homeVariables: ['CLAUDE_CONFIG_DIR'],
  folder: ({ home, variables }) => variables.CLAUDE_CONFIG_DIR ?? path.join(home, '.claude'),
  instructions: 'CLAUDE.md',
  importsFrom: 'target',
  findsSkills: () => false,
  events,
  ...usualAnswers,
  // Cursor also runs Claude Code's hooks.
  isEcho: (variables, { input }) => Boolean(variables.CURSOR_VERSION) && input.includes('"cursor_version"'),
  startLimit: 9000,
  hookSwitch: { path: ['disableAllHooks'], off: true },
  ownFiles: (folder) =>
    projectMemories(path.join(folder, 'projects')).map((file) =>
      file.name.endsWith('/MEMORY.md') ? { ...file, limit: { size: 200, unit: 'lines' } } : file,
    ),
  managedFiles: (site) => [
    {
      kind: 'settings',
      format: 'json',
      path: path.join(site.folder, 'settings.json'),
      purpose: 'hooks',
      settings: [
        ...hookSettings(site, events, (command) => ({ hooks: [{ type: 'command', command, timeout: 10 }] })),
        ...(site.tools === 'allow'
          ? [{ path: ['permissions', 'allow'], place: 'item', value: rule, mark: rule } as const]
          : []),
      ],
    },
    {
      kind: 'settings',
      format: 'json',
      path: path.join(site.variables.CLAUDE_CONFIG_DIR ?? site.home, '.claude.json'),
      purpose: 'MCP server',
      settings: [serverSetting(site, 'mcpServers', { type: 'stdio', alwaysLoad: true })],
    },
  ],
};
