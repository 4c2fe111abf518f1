import path from 'node:path';
import { orElse } from '#shared/or-else';
import { readText } from '#core/base/disk';
import { valueAt } from '../settings/setting';
import { type Client, hookSettings, serverSetting, settingsFile } from './client';

// `pre_llm_call` is the only event that can add context, so it serves as the start and as each prompt.
const events = { start: 'pre_llm_call', stop: 'post_llm_call', end: 'on_session_finalize' };

const files = [
  { name: 'USER.md', setting: /^[ \t]+user_char_limit: *(\d+)/m, usual: 1375 },
  { name: 'MEMORY.md', setting: /^[ \t]+memory_char_limit: *(\d+)/m, usual: 2200 },
];

/** Of a longer hook text, Hermes keeps 500 characters from each end. */
const spill = { path: ['hooks', 'output_spill'], usual: 10_000, wanted: 100_000 };

async function readStartLimit(folder: string): Promise<number> {
  const { parse } = await import('yaml');
  const config = orElse(null, () => parse(readText(path.join(folder, 'config.yaml')) ?? '', { logLevel: 'error' }));
  const setting = (name: string) => valueAt(config, [...spill.path, name]);
  // Its parser, unlike ours, takes `no` and `off` for false.
  if (/^(false|no|off|0)$/i.test(String(setting('enabled')))) return Infinity;
  const size = Number(String(setting('max_chars')).replaceAll('_', ''));
  return size > 0 ? size : spill.usual;
}

export const hermes: Client = {
  homeVariables: ['HERMES_HOME'],
  folder: ({ home, variables, localData }) =>
    variables.HERMES_HOME ?? (localData ? path.join(localData, 'hermes') : path.join(home, '.hermes')),
  findsSkills: () => true,
  looksInCollections: true,
  events,
  addContext: (context) => ({ context }),
  startsEveryTurn: true,
  readStartLimit,
  // Its gateway runs in the folder that Hermes is installed in, and works in this one.
  projectVariable: 'TERMINAL_CWD',
  idleFolders: ['.', 'hermes-agent'],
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
      settingsFile(path.join(site.folder, 'config.yaml'), 'hooks, skills and MCP server', [
        { path: ['skills', 'external_dirs'], place: 'item', value: skills, mark: skills },
        ...hookSettings(site, events, (command) => ({ command, timeout: 10 })),
        { path: [...spill.path, 'max_chars'], place: 'key', value: spill.wanted },
        serverSetting(site, 'mcp_servers'),
      ]),
    ];
  },
};
