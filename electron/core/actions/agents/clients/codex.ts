import path from 'node:path';
import { type Client, hookSettings, serverSetting, settingsFile, usualAnswers, usualEvents as events } from './client';
import { textsAt } from './one-shot';

export const codex: Client = {
  homeVariables: ['CODEX_HOME'],
  folder: ({ home, variables }) => variables.CODEX_HOME ?? path.join(home, '.codex'),
  instructions: 'AGENTS.md',
  override: 'AGENTS.override.md',
  findsSkills: (site) => site.hasUsualSkills,
  looksInCollections: true,
  events,
  ...usualAnswers,
  // It allows 2,500 tokens, and takes four bytes for a token.
  startLimit: 9000,
  countsBytes: true,
  windowsShell: 'powershell',
  // Its `-p` names a profile.
  headlessWords: ['exec', 'e', 'review', 'app-server', 'mcp-server'],
  consent: 'Start Codex and trust the Coppice hooks on its review screen. Until then it skips them without a word.',
  oneShot: {
    words: [
      ...'exec --skip-git-repo-check --ephemeral --ignore-user-config --ignore-rules --json -s read-only'.split(' '),
      ...['hooks', 'shell_tool', 'multi_agent', 'goals'].flatMap((feature) => ['--disable', feature]),
      '-c',
      'web_search="disabled"',
    ],
    read: (output) => ({
      answer: textsAt(output, 'item.text', { 'item.type': 'agent_message' }).at(-1),
      fault: textsAt(output, 'message', { type: 'error' }).at(-1),
    }),
  },
  managedFiles: (site) => [
    // Codex warns of a longer time-out at the end.
    settingsFile(
      path.join(site.folder, 'hooks.json'),
      'hooks',
      hookSettings(site, events, (command, event) => ({
        hooks: [{ type: 'command', command, timeout: event === 'end' ? 3 : 10 }],
      })),
    ),
    settingsFile(path.join(site.folder, 'config.toml'), 'MCP server', [serverSetting(site, 'mcp_servers')]),
  ],
};
