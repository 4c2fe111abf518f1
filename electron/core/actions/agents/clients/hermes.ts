import path from 'node:path';
import { readText } from '#core/base/disk';
import { type Client, hookSettings, serverSetting } from './client';

// `pre_llm_call` is the only event that can add context, so it serves as the start and as each prompt.
const events = { start: 'pre_llm_call', stop: 'post_llm_call', end: 'on_session_finalize' };

const files = [
  { name: 'USER.md', setting: /^[ \t]+user_char_limit: *(\d+)/m, usual: 1375 },
  { name: 'MEMORY.md', setting: /^[ \t]+memory_char_limit: *(\d+)/m, usual: 2200 },
];

export const hermes: Client = {
  homeVariables: ['HERMES_HOME'],
  folder: ({ home, variables }) => variables.HERMES_HOME ?? path.join(home, '.hermes'),
  findsSkills: () => true,
  looksInCollections: true,
  events,
  addContext: (context) => ({ context }),
  startsEveryTurn: true,
  consent: 'Start Hermes and agree to each Coppice hook when it asks. Until then it skips them.',
  ownFiles(folder) {
    const config = readText(path.join(folder, 'config.yaml')) ?? '';
    return files.map(({ name, setting, usual }) => ({
      path: path.join(folder, 'memories', name),
      name: `memories/${name}`,
      limit: { size: Number(setting.exec(config)?.[1] ?? usual), unit: 'characters' },
    }));
  },
  managedFiles(site) {
    const skills = path.join(site.memory, 'skills');
    return [
      {
        kind: 'settings',
        format: 'yaml',
        path: path.join(site.folder, 'config.yaml'),
        purpose: 'hooks, skills and MCP server',
        settings: [
          { path: ['skills', 'external_dirs'], place: 'item', value: skills, mark: skills },
          ...hookSettings(site, events, (command) => ({ command, timeout: 10 })),
          serverSetting(site, 'mcp_servers'),
        ],
      },
    ];
  },
};
