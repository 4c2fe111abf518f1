import { expect, test } from 'vitest';
import { agentNames } from '#shared/contract/agent-names';
import { formatScope, parseScope } from '#shared/contract/scope';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readRoles } from '#core/model/roles/read-roles';
import { scratchMemory } from '#core/testing/scratch';
import { readScopes } from './read-scopes';

test('a scope is read as people type it, and a wrong one says what is wrong', () => {
  const typed = [' Everywhere', 'Agent: Codex', 'project:Tide Tables', 'machine:Åses MacBook', 'project:../..//x'];
  expect(typed.map((text) => formatScope(parseScope(text)))).toEqual([
    'everywhere',
    'agent:codex',
    'project:tide-tables',
    'machine:åses-macbook',
    'project:x',
  ]);
  expect(() => parseScope('shop')).toThrow('"shop" is not a scope');
  expect(() => parseScope('project:')).toThrow('needs a name');
  expect(() => parseScope('agent:clippy')).toThrow('no agent called clippy');
});

const SCOPES = ['everywhere', 'agent:codex', 'agent:claude', 'project:shop', 'machine:laptop'];
const elsewhere = 'projects/shop/notes.md machines/laptop.md';

test.each([
  ['AGENTS.md personal/me.md', `AGENTS.md CODEX.md CLAUDE.md ${elsewhere}`],
  ['CLAUDE.md', `CLAUDE.md CODEX.only.md CLAUDE.only.md ${elsewhere}`],
  ['SOUL.md MEMORY.md', `AGENTS.md CODEX.only.md CLAUDE.only.md ${elsewhere}`],
  [
    'agents.md Claude.md projects/Shop.md machines/Laptop.md',
    'agents.md CODEX.md Claude.md projects/Shop.md machines/Laptop.md',
  ],
  [
    '.zshrc .agents/AGENTS.md .agents/projects/Shop/runbook.md',
    '.agents/AGENTS.md .agents/CODEX.md .agents/CLAUDE.md .agents/projects/Shop/notes.md .agents/machines/laptop.md',
  ],
])('in a memory of %s, each scope has a file that reaches its sessions alone', async (present, wanted) => {
  const filled = (files: string[]) => Object.fromEntries(files.map((file) => [file, '- A rule.\n']));
  const { context, commit } = scratchMemory(filled(present.split(' ')));
  const readers = async (file: string) => {
    const roles = await readRoles(context, await readSnapshot(context));
    return agentNames.filter((agent) => roles.inBrief(agent).has(file));
  };
  const { destination } = await readScopes(context, await readSnapshot(context));
  const files = SCOPES.map((scope) => destination(scope).file);
  expect(files).toEqual(wanted.split(' '));

  const before = await Promise.all(present.split(' ').map(readers));
  commit({ ...filled(files), 'machines/desktop.md': '- A rule.\n' });
  expect(await Promise.all(present.split(' ').map(readers))).toEqual(before);
  expect(await Promise.all([...files, 'machines/desktop.md'].map(readers))).toEqual([
    agentNames,
    ['codex'],
    ['claude'],
    [],
    agentNames,
    [],
  ]);
});

test('a project’s file is notes beside a program too, and is refused where the person has made it a document', async () => {
  const { context, call } = scratchMemory({
    'AGENTS.md': '- A rule.\n',
    'package.json': '{}',
    'projects/shop/main.ts': '',
    'projects/shop/a.md': 'A.\n',
  });
  const scopes = async () => readScopes(context, await readSnapshot(context));
  const { of, destination } = await scopes();
  expect(of(destination('project:shop').file)).toEqual({ kind: 'project', name: 'shop' });
  await call('roles.set', { path: 'projects', role: 'document' });
  await expect(scopes().then((later) => later.destination('project:shop'))).rejects.toThrow('would reach no session');
});
