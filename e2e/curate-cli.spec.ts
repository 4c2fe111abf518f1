import { expect, test } from './harness/test';

test('archive, keep and a tidy prune from a terminal', async ({ home }) => {
  home.commit({
    'AGENTS.md':
      '# Studio\n\n- The shop is closed until 5 January 2020.\n\n## Kiln\n\n- A zircon wash.\n\n## Clay\n\n- Stoneware.\n',
  });
  const [closed, wash, clay] = (await home.json('entries')).map(({ id }) => id.slice(0, 8));

  expect(await home.json('archive', wash)).toMatchObject({ archives: ['AGENTS-archive.md'] });
  expect(await home.json('search', 'zircon')).toContainEqual(expect.objectContaining({ file: 'AGENTS-archive.md' }));
  expect(await home.json('roles')).toContainEqual(
    expect.objectContaining({ file: 'AGENTS-archive.md', role: 'record' }),
  );
  await home.json('prune', clay, '--tidy');
  expect(home.read('AGENTS.md')).toBe('# Studio\n\n- The shop is closed until 5 January 2020.\n');

  expect(await home.json('status')).toMatchObject({ flagged: 1 });
  await home.json('keep', closed);
  expect(await home.json('status')).toMatchObject({ flagged: 0 });
  expect((await home.cli(['keep', 'ffffffff'])).stderr).toContain('No live entry has the id ffffffff');
});
