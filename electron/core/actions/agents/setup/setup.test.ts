import fs from 'node:fs';
import { parse as parseToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { agentNames } from '#shared/contract/agent-names';
import { locateMemory, updateMachine } from '#core/base/machine';
import { picture } from '#core/testing/picture';
import { scratchMachine } from '#core/testing/scratch-machine';

const agents = [...agentNames];

function usedMachine() {
  const machine = scratchMachine({ 'GEMINI.md': '- Only for Gemini.\n' });
  const { put, at } = machine;
  put('.config/other', '');
  put('.codex/config.toml', '# mine\nmodel = "x"  # why\n');
  put('.codex/AGENTS.md', '# Old\r\n\r\n- use  pnpm\r\n- Answer in Norwegian.\r\n');
  put('.claude/CLAUDE.md', '- Answer in Norwegian.\n@extra.md\n');
  put('.claude/extra.md', 'Prefer tabs.\n');
  put('dotfiles/gemini.json', '{\n\t// theme\n\t"theme": "dark"\n}');
  put('.hermes/config.yaml', 'model: x # why\nhooks: {}\n');
  fs.mkdirSync(at('.gemini'));
  fs.symlinkSync('../dotfiles/gemini.json', at('.gemini/settings.json'));
  fs.symlinkSync('../.agents/AGENTS.md', at('.gemini/GEMINI.md'));
  return machine;
}

test('a plan touches nothing, set-up does just that, a second one nothing, and unlink restores every byte', async () => {
  const { call, home, at, load } = usedMachine();
  const before = picture(home);
  const planned = await call('agents.plan', { agents });
  expect(picture(home)).toEqual(before);

  const { changes, checks } = await call('agents.setup', { agents });
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
  expect(changes).toEqual(planned);
  expect(fs.lstatSync(at('.gemini/settings.json')).isSymbolicLink()).toBe(true);
  expect(load('dotfiles/gemini.json')).toContain('\t// theme\n\t"theme": "dark",');
  expect(parseToml(load('.codex/config.toml')).mcp_servers.coppice.args).toEqual(['mcp', '--agent', 'codex']);
  expect(load('.gemini/GEMINI.md')).toMatch(/Only for Gemini[^]*concrete scene/);
  expect(load('.codex/AGENTS.md')).not.toContain('Only for Gemini');
  expect(load('.claude/skills/personal-context/SKILL.md')).toContain('Use Coppice');
  expect(fs.existsSync(at('.codex/skills'))).toBe(false);

  const once = picture(home, /^\.(cache|git)$/);
  expect((await call('agents.setup', { agents })).changes).toEqual([]);
  expect(picture(home, /^\.(cache|git)$/)).toEqual(once);

  await call('agents.unlink', {});
  expect(picture(home)).toEqual(before);
});

test('earlier instructions are offered once, stay in force until decided, and stay on the machine until approved', async () => {
  const { call, load, queue, read, folder } = usedMachine();
  await call('agents.setup', { agents: ['codex', 'claude', 'opencode'] });
  const items = await queue();
  expect(items.map(({ changes }) => changes.map(({ after }) => after))).toEqual([
    ['# Old', 'Answer in Norwegian.'],
    ['Prefer tabs.'],
  ]);
  expect(JSON.stringify(picture(folder, /^\.git$/))).not.toContain('Norwegian');
  for (const file of ['.claude/CLAUDE.md', '.config/opencode/AGENTS.md'])
    expect(load(file)).toContain('Answer in Norwegian.');
  expect(load('.claude/CLAUDE.md')).toContain('Prefer tabs.');
  expect(load('.codex/AGENTS.md')).not.toContain('Prefer tabs.');

  await call('review.approve', { ids: [items[0].id] });
  await call('review.reject', { ids: [items[1].id] });
  expect(read('AGENTS.md')).toContain('Answer in Norwegian.');
  expect(load('.claude/CLAUDE.md').match(/Norwegian|tabs|Earlier/g)).toEqual(['Norwegian']);
  expect(await queue()).toEqual([]);
});

test('unlink keeps the settings that were changed since', async () => {
  const { call, load, put } = usedMachine();
  await call('agents.setup', { agents });
  put('.codex/config.toml', `${load('.codex/config.toml').replace('"x"', '"y"')}\n[tui]\na = 1\n`);
  put('.claude.json', JSON.stringify({ ...JSON.parse(load('.claude.json')), starts: 4 }));
  await call('agents.unlink', {});
  expect(load('.codex/config.toml')).toBe('# mine\nmodel = "y"  # why\n\n[tui]\na = 1\n');
  expect(load('.claude.json')).toBe('{"starts":4}');
});

test('a settings file that does not parse is left alone, and set-up resumes once it is mended', async () => {
  const { call, load, put, faults } = scratchMachine();
  put('.claude/settings.json', '{"a": ');
  await call('agents.setup', { agents: ['claude'] });
  expect(load('.claude/settings.json')).toBe('{"a": ');
  expect(load('.claude/CLAUDE.md')).toContain('concrete scene');
  expect(await faults()).toMatchObject([{ remedy: 'person', message: expect.stringContaining('Left alone') }]);
  put('.claude/settings.json', '{"a": 1}');
  expect((await call('agents.setup', {})).changes.map(({ path }) => path)).toContain('~/.claude/settings.json');
  expect(await faults()).toEqual([]);
});

test('home variables are honoured, and skills are linked where a client then misses them', async () => {
  const names = [
    'CODEX_HOME',
    'GEMINI_CLI_HOME',
    'CLAUDE_CONFIG_DIR',
    'COPILOT_HOME',
    'OPENCODE_CONFIG_DIR',
    'HERMES_HOME',
  ];
  const { call, load, folder, commit, at } = scratchMachine({}, (home) =>
    Object.fromEntries(names.map((name) => [name, `${home}/å b/${name}`])),
  );
  await call('agents.setup', { agents });
  for (const file of ['CODEX_HOME/AGENTS.md', 'GEMINI_CLI_HOME/.gemini/GEMINI.md', 'OPENCODE_CONFIG_DIR/AGENTS.md'])
    expect(load(`å b/${file}`)).toContain('concrete scene');
  expect(load('å b/CLAUDE_CONFIG_DIR/.claude.json')).toContain('alwaysLoad');
  expect(parseYaml(load('å b/HERMES_HOME/config.yaml'))).toMatchObject({
    skills: { external_dirs: [`${folder}/skills`] },
    hooks: { pre_llm_call: [{ command: expect.stringMatching(/ hook hermes start$/), timeout: 10 }] },
    mcp_servers: { coppice: { args: ['mcp', '--agent', 'hermes'] } },
  });
  expect(JSON.parse(load('.cursor/hooks.json'))).toMatchObject({ version: 1, hooks: { stop: [{ loop_limit: 1 }] } });

  commit({ 'skills/maps/SKILL.md': 'Fold it.', 'skills/personal-context/SKILL.md': null });
  await call('agents.refresh', {});
  expect(fs.readdirSync(at('å b/COPILOT_HOME/skills'))).toEqual(['maps']);
});

test('asking before tools takes the permissions out again', async () => {
  const { call, load } = scratchMachine();
  await call('agents.setup', { agents: ['gemini', 'claude'] });
  expect(load('.gemini/settings.json') + load('.claude/settings.json')).toMatch(/"trust"[^]*mcp__coppice/);
  await call('agents.setup', { agents: ['gemini', 'claude'], tools: 'ask' });
  expect(load('.gemini/settings.json') + load('.claude/settings.json')).not.toMatch(/"trust"|permissions/);
});

test('a hand-made link can be kept', async () => {
  const { call, at, faults } = usedMachine();
  await call('agents.setup', { agents: ['gemini'], directLinks: 'keep' });
  expect(fs.readlinkSync(at('.gemini/GEMINI.md'))).toBe('../.agents/AGENTS.md');
  expect(await faults()).toEqual([]);
});

test('an existing personal-context skill gets a proposed section and keeps its own words', async () => {
  const skill = '---\nname: personal-context\ndescription: Mine.\n---\n\nRead my files.\n';
  const { call, queue, read } = scratchMachine({ 'skills/personal-context/SKILL.md': skill });
  await call('agents.setup', { agents: ['codex'] });
  expect(read('skills/personal-context/SKILL.md')).toBe(skill);
  await call('review.approve', { ids: [(await queue())[0].id] });
  expect(read('skills/personal-context/SKILL.md').startsWith(`${skill}\n## With Coppice`)).toBe(true);
});

test('a fresh memory is seeded by the answers, and a clone never goes into a used folder', async () => {
  const { call, load, folder } = scratchMachine();
  await call('agents.setup', { folder: '~/new', agents: ['codex'], answers: { voice: 'No hedges.' }, machine: 'shed' });
  expect(load('.codex/AGENTS.md')).toContain('- No hedges.');
  expect(await call('agents.survey', {})).toMatchObject({ machine: 'shed', folder: '~/new', holds: 'memory' });
  await expect(call('agents.setup', { from: folder })).rejects.toMatchObject({ code: 'already-exists' });
});

test('clients that shared one file by a link or an import both keep it, and it is offered once', async () => {
  const { call, put, at, load, queue } = scratchMachine();
  put('.codex/AGENTS.md', '- Answer in Norwegian.\n');
  put('.claude/CLAUDE.md', '@~/.codex/AGENTS.md\n');
  fs.mkdirSync(at('.gemini'));
  fs.symlinkSync('../.codex/AGENTS.md', at('.gemini/GEMINI.md'));
  await call('agents.setup', { agents: ['codex', 'gemini', 'claude'] });
  expect((await queue()).flatMap(({ changes }) => changes.map(({ after }) => after))).toEqual(['Answer in Norwegian.']);
  for (const file of ['.gemini/GEMINI.md', '.claude/CLAUDE.md']) expect(load(file)).toBe(load('.codex/AGENTS.md'));
});

test("a memory that is the client's own folder keeps its instruction file", async () => {
  const { call, folder, at, git, faults } = scratchMachine();
  fs.symlinkSync(folder, at('.codex'));
  await call('agents.setup', { agents: ['codex'] });
  expect([git('diff', '--name-only'), await faults()]).toEqual(['', []]);
});

test('a memory in a sub-folder is named in the next machine’s command, and is not wrapped in a second one', async () => {
  const first = scratchMachine({ 'mem/AGENTS.md': '- Be brief.\n' });
  first.git('remote', 'add', 'origin', 'git@forge.example:me/dots.git');
  const { nextMachine } = await first.call('agents.setup', { agents: [], folder: `${first.folder}/mem` });
  expect(nextMachine).toBe('git clone git@forge.example:me/dots.git .agents && coppice setup --repo .agents/mem/');
  await first.call('curate.remember', { text: 'Be kind.' });
  const second = scratchMachine();
  await expect(second.call('agents.setup', { from: first.folder, folder: '~/dots' })).rejects.toThrow(
    'now at ~/dots/mem',
  );
});

test('a repair proposes new entries under the headings that the memory has, and not those headings', async () => {
  const { call, at, put, read, queue } = scratchMachine({
    'AGENTS.md': '# Rules\n\n- Use pnpm.\n\n## Git\n\n- Never force-push.\n',
  });
  await call('agents.setup', { agents: ['codex'] });
  fs.rmSync(at('.codex/AGENTS.md'));
  put(
    '.codex/AGENTS.md',
    '# Rules\n\n- Use pnpm.\n- Oil the gate.\n\n# Pets\n\n- Feed the cat.\n\n## git\n\n- Sign tags.\n\n# My voice\n\n- Skip the recap.\n',
  );
  await call('agents.repair', {});
  await call('review.approve', { ids: (await queue()).map(({ id }) => id) });
  expect([read('AGENTS.md'), read('personal/my-voice.md')]).toEqual([
    '# Rules\n\n- Use pnpm.\n- Oil the gate.\n\n## Git\n\n- Never force-push.\n- Sign tags.\n\n# Pets\n\n- Feed the cat.\n',
    '# My voice\n\n- Open with a concrete scene.\n- Skip the recap.\n',
  ]);
});

test('the demo becomes the agents’ memory only if it is named', async () => {
  const { call, environment, folder, git, at, put, load } = scratchMachine();
  git('clone', '.', at('demo'));
  put('demo/.git/coppice-demo', '');
  await call('memory.open', { folder: at('demo') });
  expect(locateMemory(environment)).toBe(folder);
  await expect(call('agents.createProfile', { name: 'a', agent: 'codex' })).rejects.toThrow('holds the demo');

  // An earlier release remembered it.
  updateMachine(environment, { memory: at('demo') });
  put('.agents/.git/coppice-demo', '');
  await expect(call('agents.setup', { agents: ['codex'] })).rejects.toThrow('holds the demo');
  fs.rmSync(at('.agents/.git/coppice-demo'));
  expect(await call('agents.setup', { agents: ['codex'] })).toMatchObject({ folder });
  expect(load('.codex/AGENTS.md')).toContain('Use pnpm.');

  await call('agents.setup', { agents: ['codex'], folder: at('demo') });
  expect(locateMemory(environment)).toBe(at('demo'));
});
