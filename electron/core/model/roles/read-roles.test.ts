import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readRoles } from './read-roles';

const LIST = '- One thing\n- Another thing\n';
const PROSE = 'A page that explains something at length.\n';
const TOPIC = '---\nname: Style\ndescription: How to write\ntype: feedback\n---\nShort words.\n';

async function rolesIn(files) {
  const memory = scratchMemory(files);
  return readRoles(memory.context, await readSnapshot(memory.context));
}

/** Each file is given as its role, or as its role and its text. */
const layouts = {
  'a memory of its own': {
    'AGENTS.md': ['loaded', '@rules/git.md\n@README.md\n`@rules/quoted.md`\n'],
    'CLAUDE.md': 'loaded',
    'README.md': 'document',
    'README.zh-CN.md': 'document',
    'CHANGELOG.md': 'document',
    'rules/git.md': ['loaded', '@deep.md\n'],
    'rules/deep.md': 'loaded',
    'rules/quoted.md': 'notes',
    'personal/decisions.md': 'loaded',
    'personal/voice-archive.md': 'record',
    'archive/personal/voice.md': 'record',
    'overflow/personal-voice-overflow.md': 'notes',
    'AGENTS-overflow.md': 'notes',
    'work/acme.md': ['notes', PROSE],
    'projects/docs/notes.md': 'notes',
    'projects/archive/notes.md': 'notes',
    'projects/shop/style-guide.md': 'notes',
    'projects/shop/AGENTS.md': 'notes',
    'skills/pdf/SKILL.md': 'skill',
    'skills/pdf/AGENTS.md': 'skill',
    'wiki/Home.md': 'document',
    'editor-manual.md': 'document',
    'decisions/0001-use-git.md': 'record',
    'clients/hermes/laptop/memories/USER.md': 'loaded',
    'clients/claude/laptop/shop/MEMORY.md': 'loaded',
    'clients/claude/laptop/shop/debugging.md': 'notes',
  },
  'a program with a memory folder': {
    'package.json': [null, '{}'],
    'CLAUDE.md': ['loaded', 'See `docs/api.md`, [open work](tasks/open%20work.md), `story.md` and `shop-design.md`.\n'],
    'docs/api.md': 'document',
    'docs/agents.md': 'document',
    'docs/memory/overview.md': 'document',
    'docs/templates/SOUL.md': 'document',
    'src/memory/cache.md': 'document',
    'projects/web/setup.md': 'document',
    'projects/web/main.ts': [null, ''],
    'machines/laptop.md': 'loaded',
    'machines/desktop.md': 'notes',
    'packages/api/AGENTS.md': 'notes',
    'tasks/open work.md': 'notes',
    'tasks/lessons.md': 'notes',
    'server/billing/NOTES.md': 'document',
    'story.md': ['document', PROSE],
    'shop-design.md': 'document',
    'memory/MEMORY.md': 'loaded',
    'memory/README.md': 'document',
    'memory/architecture.md': ['notes', PROSE],
    'memory/changelog.md': 'notes',
    'memory/topics/install-guide.md': 'notes',
    'memory/project_launch-2026-03-01.md': ['notes', TOPIC],
    'memory/2026-03-01.md': 'record',
    'memory/logs/2026-03-01.md': 'record',
    'memory/MEMORY-archive.md': 'record',
  },
  'clients’ folders in a program': {
    'go.mod': [null, ''],
    '.claude/agent-memory/docs/MEMORY.md': 'loaded',
    '.claude/agent-memory/docs/review-2026-01-02.md': ['notes', PROSE],
    '.claude/agents/reviewer.md': 'skill',
    '.claude/rules/always.md': 'loaded',
    '.claude/rules/api.md': ['notes', '---\r\npaths:\r\n  - src/**\r\n---\r\n- Validate\r\n'],
    '.cursor/rules/all.mdc': ['loaded', '\uFEFF---\r\nalwaysApply: true\r\n---\r\n- Be brief\r\n'],
    '.cursor/rules/some.mdc': ['notes', '---\nalwaysApply: false\n---\n- Be brief\n'],
    '.clinerules/style.md': 'loaded',
    '.github/copilot-instructions.md': 'loaded',
    '.github/ISSUE_TEMPLATE/bug.md': 'document',
    '.roo/rules/memory-bank/context.md': 'loaded',
    '.roo/rules/memory-bank/context-overflow.md': 'notes',
  },
  'a workspace among its work': {
    'config/SOUL.md': 'loaded',
    'config/AGENTS.md': 'loaded',
    'config/TOOLS.md': 'loaded',
    'config/CONTEXT.md': 'notes',
    'research/market.md': 'document',
    'templates/USER.md': 'document',
  },
  dotfiles: {
    dot_zshrc: [null, ''],
    'nvim/keys.md': 'document',
    'dot_claude/CLAUDE.md': 'loaded',
    'ai/AGENTS.md': 'loaded',
    'ai/personal/me.md': 'loaded',
    'ai/projects/shop.md': 'notes',
  },
  'a Hermes home': { 'SOUL.md': 'loaded', 'memories/USER.md': 'loaded', 'memories/MEMORY.md': 'loaded' },
  'a site': { 'mkdocs.yml': [null, ''], 'index.md': 'document', 'pages/usage.md': 'document' },
  'a published book': { LICENSE: [null, ''], 'chapter-1.md': 'document' },
  'a memory with daily notes': { 'AGENTS.md': 'loaded', 'work/acme.md': 'notes', 'memory/2026-03-01.md': 'record' },
  'a bank under another name': {
    'ctx/projectbrief.md': 'loaded',
    'ctx/activeContext.md': 'loaded',
    'ctx/progress.md': 'loaded',
  },
  'a wiki': { '_Sidebar.md': 'document', 'Home.md': 'document' },
  'bare notes': { 'ideas.md': 'notes', 'Memory.MD': 'loaded' },
};

test.each(Object.entries(layouts))('the roles in %s', async (_name, layout) => {
  const rows = Object.entries(layout).map(([file, given]) => [file, ...[given, LIST].flat()]);
  const roles = await rolesIn(Object.fromEntries(rows.map(([file, , text]) => [file, text])));
  const pages = rows.filter(([, role]) => role !== null);
  expect(Object.fromEntries(pages.map(([file]) => [file, roles.of(file).role]))).toEqual(
    Object.fromEntries(pages.map(([file, role]) => [file, role])),
  );
});

test('a list that keeps changing with the memory is notes', async () => {
  const memory = scratchMemory({ 'package.json': '{}', 'memory/MEMORY.md': LIST, 'state.md': LIST, 'other.md': LIST });
  for (const line of ['- a\n', '- b\n']) memory.commit({ 'memory/MEMORY.md': LIST + line, 'state.md': LIST + line });
  const roles = await readRoles(memory.context, await readSnapshot(memory.context));
  expect([roles.of('state.md').role, roles.of('other.md').role]).toEqual(['notes', 'document']);
});

test('files are read together only if one session can have both', async () => {
  const pairs = [
    ['.claude/agent-memory/a/MEMORY.md', '.claude/agent-memory/a/topic.md', true],
    ['.claude/agent-memory/a/MEMORY.md', '.claude/agent-memory/b/MEMORY.md', false],
    ['.claude/agent-memory/a/MEMORY.md', 'CLAUDE.md', true],
    ['CLAUDE.md', 'GEMINI.md', false],
    ['CLAUDE-overflow.md', 'GEMINI.md', false],
    ['CLAUDE.md', 'AGENTS.md', true],
    ['CLAUDE.md', '.cursor/rules/a.mdc', false],
    ['projects/shop/notes.md', 'projects/blog.md', false],
    ['projects/shop/notes.md', 'personal/me.md', true],
    ['machines/laptop.md', 'machines/desktop.md', false],
    ['clients/hermes/laptop/USER.md', 'clients/hermes/desktop/USER.md', false],
    ['web/AGENTS.md', 'api/AGENTS.md', false],
    ['web/AGENTS.md', 'web/shop/AGENTS.md', true],
    ['team/ada/SOUL.md', 'team/bo/SOUL.md', false],
    ['team/ada/SOUL.md', 'team/ada/memory/people.md', true],
  ];
  const roles = await rolesIn(
    Object.fromEntries(
      pairs.flatMap(([a, b]) => [
        [a, LIST],
        [b, LIST],
      ]),
    ),
  );
  expect(pairs.map(([a, b]) => [a, b, roles.areReadTogether(a, b)])).toEqual(pairs);
});
