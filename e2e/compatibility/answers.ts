import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Home } from '../harness/home';

/** The path and type of every value in an answer, such as `[].flags[].kind: string`. A null promises no type. */
function shapeOf(value: unknown, at = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${at}[]`));
  if (value === null || typeof value !== 'object') return value === null ? [at] : [at, `${at}: ${typeof value}`];
  return [at, ...Object.entries(value).flatMap(([key, own]) => shapeOf(own, `${at}.${key}`))];
}

/** Like `home.json`, for the command line of any release. */
export const commandLineOf =
  (home: Home, script: string) =>
  async (...parameters: string[]) => {
    const { status, stdout, stderr } = await home.cli(['--json', '--yes', ...parameters], { script });
    if (status !== 0) throw new Error(`coppice ${parameters.join(' ')} exited with ${status}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  };

async function askTools(home: Home, script: string): Promise<string[]> {
  const client = new Client({ name: 'compatibility', version: '1' });
  const server = { command: process.execPath, args: [script, 'mcp'], env: home.env, cwd: home.folder };
  await client.connect(new StdioClientTransport(server));
  const { tools } = await client.listTools();
  const answering = [];
  for (const [name, input] of [
    ['search', { query: 'tea' }],
    ['read', { file: 'AGENTS.md' }],
    ['pending', {}],
    ['resume', {}],
  ] as const)
    if (!(await client.callTool({ name, arguments: input })).isError) answering.push(`${name} answers`);
  await client.close();
  const inputs = tools.flatMap(({ name, inputSchema: { properties = {}, required = [] } }) => [
    `${name} requires ${required.join()}`,
    ...Object.keys(properties).map((key) => `${name} takes ${key}`),
  ]);
  return [...inputs, ...answering];
}

/** Uses the released commands and tools on a new memory, and gives the shape of each one's answer. */
export async function askEverything(home: Home, script: string): Promise<Record<string, string[]>> {
  home.commit({
    'AGENTS.md': '# Rules\n\n- Likes green tea.\n- Install with npm.\n- Install with pnpm.\n- Be brief.\n',
  });
  const shapes: Record<string, string[]> = {};
  async function ask(...parameters: string[]) {
    const answer = await commandLineOf(home, script)(...parameters);
    shapes[parameters[0]!] = [...new Set([...(shapes[parameters[0]!] ?? []), ...shapeOf(answer)])]
      .filter(Boolean)
      .sort();
    return answer;
  }
  await ask('setup', '--agents', 'codex');
  const [tea, npm, pnpm, brief] = await ask('entries');
  const wanted = await ask('propose', 'AGENTS.md', '--add', 'Likes green tea!', '--why', 'Said so', '--agent', 'codex');
  const other = await ask('propose', 'AGENTS.md', '--add', 'Write in full.', '--why', 'Seen');
  await ask('queue');
  await ask('reject', wanted.id, '--why', 'A repeat');
  await ask('approve', other.id);
  await ask('remember', 'Works on Tuesdays.');
  await ask('pin', tea.id);
  await ask('confirm', tea.id);
  await ask('supersede', npm.id, '--by', pnpm.id);
  await ask('prune', brief.id, '--why', 'Vague');
  await ask('restore', (await ask('compost'))[0].id);
  await ask('undo');
  await ask('budget', 'AGENTS.md', '--set', '500');
  await ask('consolidate', '--dry-run');
  await ask('checkpoint', '--body', 'Sowed beans.', '--next-action', 'Stake them', '--project', 'plot');
  await ask('decide', 'Grow beans', '--why', 'They climb', '--rejected', 'Peas: mice', '--project', 'plot');
  await ask('resume', '--project', 'plot');
  await ask('search', 'tea');
  await ask('project', 'list');
  for (const command of ['status', 'decisions', 'timeline', 'validate', 'doctor', 'hooks']) await ask(command);
  return { ...shapes, mcp: await askTools(home, script) };
}
