import path from 'node:path';
import { type Client, hookSettings, SERVER, serverSetting, settingsFile } from './client';

const events = {
  start: 'sessionStart',
  prompt: 'beforeSubmitPrompt',
  stop: 'stop',
  compact: 'preCompact',
  end: 'sessionEnd',
};

/** Cursor may start the server in the home folder, but it fills in this variable. */
const WORKSPACE = '--in=${workspaceFolder}';

export const cursor: Client = {
  homeVariables: [],
  folder: ({ home }) => path.join(home, '.cursor'),
  findsSkills: (site) => site.hasUsualSkills,
  events,
  addContext: (text, event) => ({ ...(event === events.prompt && { continue: true }), additional_context: text }),
  continueWith: (request) => ({ followup_message: request }),
  startMayBeLate: true,
  windowsShell: 'powershell',
  headlessWords: ['-p', '--print', 'acp'],
  // On Windows its input passes through a code page, which can garble a folder's name.
  projectVariable: 'CURSOR_PROJECT_DIR',
  idleFolders: ['.'],
  managedFiles: (site) => [
    settingsFile(path.join(site.folder, 'hooks.json'), 'hooks', [
      { path: ['version'], place: 'key', value: 1 },
      ...hookSettings(site, events, (command, event) => ({
        command,
        timeout: 10,
        ...(event === 'stop' && { loop_limit: 1 }),
      })),
    ]),
    settingsFile(path.join(site.folder, 'mcp.json'), 'MCP server', [
      serverSetting(site, 'mcpServers', { type: 'stdio' }),
      { path: ['mcpServers', SERVER, 'args'], place: 'item', value: WORKSPACE, mark: WORKSPACE },
    ]),
  ],
};
