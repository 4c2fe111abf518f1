import fs from 'node:fs';
import path from 'node:path';
import { hookEvents } from '#shared/contract/agent-names';
import { type Client, SERVER, settingsFile, type Site } from './client';
import { textsAt } from './one-shot';

/** OpenCode has plugins in place of hooks. This one sends what the other clients' hooks send. */
function plugin(site: Site): string {
  const calls = Object.fromEntries(hookEvents.map((event) => [event, site.hookArguments(event)]));
  return `// Written by Coppice, and removed by \`coppice unlink\`.
import { spawnSync } from 'node:child_process';

const launcher = ${JSON.stringify(site.launcher)};
const calls = ${JSON.stringify(calls)};

export const Coppice = async ({ directory }) => {
  const sessions = new Map();
  const subagents = new Set();
  const run = (event, id, fields) => {
    const input = JSON.stringify({ session_id: id, cwd: directory, ...fields });
    const command = process.platform === 'win32' ? ['cmd.exe', '/d', '/c', launcher] : [launcher];
    try {
      const options = { input, encoding: 'utf8', timeout: 10000, windowsHide: true };
      return JSON.parse(spawnSync(command[0], [...command.slice(1), ...calls[event]], options).stdout).context ?? '';
    } catch {
      return '';
    }
  };
  return {
    'chat.message': async ({ sessionID }, { parts }) => {
      if (subagents.has(sessionID)) return;
      if (!sessions.has(sessionID)) sessions.set(sessionID, { context: [run('start', sessionID)] });
      const prompt = parts.filter((part) => part.type === 'text' && !part.synthetic).map((part) => part.text).join('\\n');
      sessions.get(sessionID).context.push(run('prompt', sessionID, { prompt }));
      sessions.get(sessionID).reply = '';
    },
    'experimental.chat.system.transform': async ({ sessionID }, { system }) => {
      system.push(...(sessions.get(sessionID)?.context ?? []).filter(Boolean));
    },
    'experimental.text.complete': async ({ sessionID }, { text }) => {
      if (sessions.has(sessionID)) sessions.get(sessionID).reply = text;
    },
    'experimental.session.compacting': async ({ sessionID }) => {
      if (sessions.has(sessionID)) run('compact', sessionID);
    },
    event: async ({ event: { type, properties } }) => {
      if (type === 'session.created' && properties.info?.parentID) subagents.add(properties.info.id);
      const session = type === 'session.idle' && sessions.get(properties.sessionID);
      if (session) run('stop', properties.sessionID, { last_assistant_message: session.reply });
    },
    dispose: async () => {
      for (const id of sessions.keys()) run('end', id);
    },
  };
};
`;
}

export const opencode: Client = {
  homeVariables: ['OPENCODE_CONFIG_DIR', 'XDG_CONFIG_HOME'],
  folder: ({ home, variables }) =>
    variables.OPENCODE_CONFIG_DIR ?? path.join(variables.XDG_CONFIG_HOME ?? path.join(home, '.config'), 'opencode'),
  instructions: 'AGENTS.md',
  fallback: ({ home }) => path.join(home, '.claude', 'CLAUDE.md'),
  findsSkills: (site) => site.hasUsualSkills,
  looksInCollections: true,
  events: {
    start: 'chat.message',
    prompt: 'chat.message',
    stop: 'session.idle',
    compact: 'experimental.session.compacting',
    end: 'dispose',
  },
  addContext: (context) => ({ context }),
  // It loads its usual plugins beside a profile's.
  isEcho: (variables, { profile }) => !profile && Boolean(variables.COPPICE_PROFILE && variables.OPENCODE_CONFIG_DIR),
  oneShot: {
    // With a title it does not send the prompt a second time, to have one made.
    words: 'run --pure --format json --title Coppice'.split(' '),
    variables: { OPENCODE_PERMISSION: '{"*":"deny"}', OPENCODE_DB: ':memory:', OPENCODE_DISABLE_SHARE: '1' },
    files: { 'opencode.json': { mcp: { [SERVER]: { enabled: false } } } },
    read: (output) => ({
      answer: textsAt(output, 'part.text', { type: 'text' }).at(-1),
      fault: textsAt(output, 'error.data.message').at(-1),
    }),
  },
  managedFiles(site) {
    const [plain, commented] = [path.join(site.folder, 'opencode.json'), path.join(site.folder, 'opencode.jsonc')];
    const server = { type: 'local', command: [site.launcher, ...site.serverArguments] };
    return [
      { kind: 'file', path: path.join(site.folder, 'plugins', 'coppice.js'), purpose: 'hooks', text: plugin(site) },
      settingsFile(!fs.existsSync(plain) && fs.existsSync(commented) ? commented : plain, 'MCP server', [
        { path: ['mcp', SERVER], place: 'key', value: server, mark: site.launcher },
      ]),
    ];
  },
};
