import fs from 'node:fs';
import { expect, test } from 'vitest';
import { NOTES, scratchMachine } from '#core/testing/scratch-machine';

const fact = (file) => `- A fact that only ${file} holds.\n`;
const labelsIn = (brief) => [...new Set([...brief.matchAll(/^\[(.+)\]$/gm)].map(([, file]) => file))];

/** A machine whose memory has these files and no others. */
function machineWith(names, texts = {}) {
  const machine = scratchMachine();
  const gone = Object.fromEntries(Object.keys(NOTES).map((file) => [file, null]));
  machine.commit({ ...gone, ...Object.fromEntries(names.map((file) => [file, fact(file)])), ...texts });
  fs.rmSync(machine.at('.agents/skills'), { recursive: true, force: true });
  return { ...machine, briefed: () => labelsIn(machine.load('.codex/AGENTS.md')) };
}

test.each([
  [['SOUL.md', 'memories/USER.md', 'memories/MEMORY.md'], ['README.md']],
  [
    ['config/AGENTS.md', 'config/SOUL.md', 'config/MEMORY.md'],
    ['research/market.md', 'team/bo/SOUL.md'],
  ],
  [
    ['CLAUDE.md', 'memory/MEMORY.md'],
    ['memory/topic.md', 'memory/MEMORY-archive.md'],
  ],
  [['memory-bank/projectbrief.md', 'memory-bank/activeContext.md'], ['docs/guide.md']],
  [['AGENTS.md', '.claude/agent-memory/a/MEMORY.md', '.claude/agent-memory/b/MEMORY.md'], ['CLAUDE.md']],
  [
    ['AGENTS.md', 'CODEX.md', 'personal/me.md'],
    ['GEMINI.md', 'projects/shop/memory/MEMORY.md'],
  ],
])('with no settings, an agent is briefed with %j', async (loaded, others) => {
  const machine = machineWith([...loaded, ...others]);
  const { files } = await machine.call('agents.previewBrief', { agents: ['codex'] });
  expect(files.filter(({ agents }) => agents.length > 0).map(({ file }) => file)).toEqual(loaded);
  await machine.call('agents.setup', { agents: ['codex'] });
  expect(machine.briefed()).toEqual(loaded);
  expect(await machine.faults()).toEqual([]);
});

test('ticks and corrections change the brief, and undo takes them back', async () => {
  const machine = machineWith(['personal/a.md', 'personal/b.md', 'work/[q1] *.md', 'work/q.md', 'rules.md'], {
    'AGENTS.md': '- Be brief.\n@rules.md\n',
  });
  const ticks = { 'personal/a.md': false, 'work/[q1] *.md': true };
  const { files, tokens } = await machine.call('agents.previewBrief', { agents: ['codex'], ticks });
  expect(files.filter(({ fixed }) => fixed).map(({ file }) => file)).toEqual(['rules.md']);
  await machine.call('agents.setup', { agents: ['codex'], ticks });
  expect(machine.briefed()).toEqual(['AGENTS.md', 'rules.md', 'personal/b.md', 'work/[q1] *.md']);
  const [report] = await machine.call('agents.list', {});
  expect(report.sizes[0].used).toBe(tokens[0].tokens);
  expect(await machine.call('agents.chooseBrief', { ticks })).toBeNull();

  await machine.call('roles.set', { path: 'personal/b.md', role: 'notes' });
  await machine.call('roles.set', { path: 'work/q.md', role: 'loaded' });
  expect(machine.briefed()).toEqual(['AGENTS.md', 'rules.md', 'work/q.md', 'work/[q1] *.md']);
  for (let step = 0; step < 3; step++) await machine.call('memory.undo', {});
  expect(machine.briefed()).toEqual(['AGENTS.md', 'rules.md', 'personal/a.md', 'personal/b.md']);
});

test('a tick brings one file back from a folder that is left out', async () => {
  const settings = { '.coppice/config.json': '{"brief": {"exclude": "personal/"}}' };
  const machine = machineWith(['AGENTS.md', 'personal/a.md', 'personal/b.md'], settings);
  await machine.call('agents.setup', { agents: ['codex'], ticks: { 'personal/b.md': true } });
  expect(machine.briefed()).toEqual(['AGENTS.md', 'personal/b.md']);
  await expect(machine.call('agents.chooseBrief', { ticks: { 'gone.md': true } })).rejects.toThrow(
    /no Markdown file called gone.md/,
  );
});

test('a folder that is no repository yet can be previewed', async () => {
  const machine = scratchMachine();
  machine.put('plain/memory/MEMORY.md', fact('index'));
  machine.put('plain/memory/topic.md', fact('topic'));
  const { files } = await machine.call('agents.previewBrief', { folder: machine.at('plain'), agents: ['codex'] });
  expect(files).toMatchObject([
    { file: 'memory/MEMORY.md', agents: ['codex'] },
    { file: 'memory/topic.md', agents: [] },
  ]);
  expect(fs.readdirSync(machine.at('plain'))).toEqual(['memory']);
});

test('a brief with nothing of a memory that says something fails the check', async () => {
  const machine = machineWith(['ideas.md'], { 'AGENTS.md': '# Rules\n' });
  await machine.call('agents.setup', { agents: ['codex'] });
  expect(await machine.faults()).toMatchObject([
    { check: 'brief', message: expect.stringMatching(/nothing of the memory.*ideas\.md/) },
  ]);
  await machine.call('roles.set', { path: 'ideas.md', role: 'loaded' });
  expect(await machine.faults()).toEqual([]);
});

test('skills that git ignores are linked, and said to be unsynced', async () => {
  const machine = machineWith(['AGENTS.md']);
  machine.commit({ '.gitignore': 'skills/\n' });
  machine.put('.agents/skills/pdf/SKILL.md', '---\nname: pdf\ndescription: Reads PDFs.\n---\n');
  expect(JSON.stringify(await machine.call('agents.plan', { agents: ['claude'] }))).not.toContain('personal-context');
  const { checks } = await machine.call('agents.setup', { agents: ['claude'] });
  expect(machine.load('.claude/skills/pdf/SKILL.md')).toContain('Reads PDFs.');
  expect(checks.filter(({ ok, remedy }) => !ok || remedy)).toMatchObject([
    { ok: true, message: expect.stringMatching(/not synced.*pdf/) },
  ]);
});

test('one client’s own file reaches the others only if it is itself set to loaded', async () => {
  const machine = machineWith(['AGENTS.md', 'GEMINI.md']);
  await machine.call('agents.setup', { agents: ['codex'] });
  await machine.call('roles.set', { path: '.', role: 'loaded' });
  expect(machine.briefed()).toEqual(['AGENTS.md']);
  await machine.call('roles.set', { path: 'GEMINI.md', role: 'loaded' });
  expect(machine.briefed()).toEqual(['AGENTS.md', 'GEMINI.md']);
});
