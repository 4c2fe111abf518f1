import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';
import { isAncestor, listCommits } from './commit-stream';
import { openRepository } from './repository';

describe.each([false, true])('without git: %s', (withoutGit) => {
  test('the commit stream lists changes, parents first, and only what a merge itself did', async () => {
    const { commit, git, environment, folder, write } = scratchMemory(
      { 'a.md': 'a\n', 'dir/b ü.md': 'b\n' },
      { withoutGit },
    );
    const start = git('rev-parse', 'HEAD');
    git('switch', '-qc', 'side');
    const side = commit({ 'dir/b ü.md': null }, 'Remove b\n\nCoppice-Machine: desk');
    git('switch', '-q', 'main');
    const main = commit({ 'c.md': 'c\n' });
    git('merge', '--no-commit', 'side');
    write({ 'a.md': 'slipped in\n' });
    git('commit', '-qam', 'Merge');
    git('gc', '--quiet');
    const repository = openRepository(environment, folder);
    const merge = repository.head().commit;

    const listed = await listCommits(repository, [merge], [start, 'f'.repeat(40)]);
    const summary = Object.fromEntries(
      listed.map(({ id, files }) => [id, files.map(({ path, before, after }) => [path, !!before, !!after])]),
    );
    expect(summary).toEqual({
      [side]: [['dir/b ü.md', true, false]],
      [main]: [['c.md', false, true]],
      [merge]: [['a.md', true, true]],
    });
    expect(listed.at(-1)).toMatchObject({
      id: merge,
      parents: [main, side],
      author: { name: 'Test Person' },
      message: 'Merge\n',
    });
    expect(await listCommits(repository, [merge])).toHaveLength(4);
    expect([await isAncestor(repository, start, merge), await isAncestor(repository, side, main)]).toEqual([
      true,
      false,
    ]);
  });

  test('config comes from the user and the repository, the repository last', async () => {
    const { git, environment, folder, home } = scratchMemory({}, { withoutGit });
    fs.appendFileSync(path.join(home, '.gitconfig'), '[include]\n path = ~/more\n');
    fs.writeFileSync(path.join(home, 'more'), '[Core]\n autoCRLF = input # why\n[remote "Origin"]\n url = "a;b"\n');
    git('config', 'user.name', 'Zoë "Z" Local');
    expect(Object.fromEntries(await openRepository(environment, folder).config())).toMatchObject({
      'user.name': 'Zoë "Z" Local',
      'user.email': 'person@example.com',
      'core.autocrlf': 'input',
      'remote.Origin.url': 'a;b',
    });
  });
});
