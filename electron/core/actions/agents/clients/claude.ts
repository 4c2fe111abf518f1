import path from 'node:path';
import { parseJson } from '#shared/or-else';
import { readText } from '#core/base/disk';
import { resolveFolder } from '#core/base/environment';
import {
  type Client,
  hookSettings,
  type OwnFile,
  SERVER,
  serverSetting,
  settingsFile,
  usualAnswers,
  usualEvents as events,
} from './client';
import { textsAt } from './one-shot';
import { memoriesIn, projectMemories } from './project-memories';

const rule = `mcp__${SERVER}`;

/** The notes in the folder that its settings name in place of the usual ones. It passes over a relative path. */
function movedMemories(folder: string, home: string): OwnFile[] {
  const settings = parseJson(readText(path.join(folder, 'settings.json')) ?? '') as Record<string, unknown> | null;
  const moved = settings?.autoMemoryDirectory;
  if (typeof moved !== 'string' || !(path.isAbsolute(moved) || /^~[\\/]./.test(moved))) return [];
  return memoriesIn(resolveFolder({ home, cwd: home }, moved), 'memory');
}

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
  // Git Bash where it is installed, and PowerShell otherwise. Cursor runs these hooks in PowerShell too.
  windowsShell: 'either',
  headlessWords: ['-p', '--print'],
  hookSwitch: { file: 'settings.json', path: ['disableAllHooks'], off: true },
  ownFiles: (folder, home) =>
    [...projectMemories(path.join(folder, 'projects')), ...movedMemories(folder, home)].map((file) =>
      file.name.endsWith('/MEMORY.md') ? { ...file, limit: { size: 200, unit: 'lines' } } : file,
    ),
  oneShot: {
    // `--bare` would also drop a subscriber's sign-in.
    words: [
      ...'-p --safe-mode --strict-mcp-config --no-session-persistence --output-format json --tools'.split(' '),
      '',
    ],
    read: (output) => ({
      answer: textsAt(output, 'result', { is_error: false }).at(-1),
      fault: textsAt(output, 'result', { is_error: true }).at(-1),
    }),
  },
  managedFiles: (site) => [
    settingsFile(path.join(site.folder, 'settings.json'), 'hooks', [
      ...hookSettings(site, events, (command) => ({ hooks: [{ type: 'command', command, timeout: 10 }] })),
      ...(site.tools === 'allow'
        ? [{ path: ['permissions', 'allow'], place: 'item', value: rule, mark: rule } as const]
        : []),
    ]),
    settingsFile(path.join(site.variables.CLAUDE_CONFIG_DIR ?? site.home, '.claude.json'), 'MCP server', [
      serverSetting(site, 'mcpServers', { type: 'stdio', alwaysLoad: true }),
    ]),
  ],
};
