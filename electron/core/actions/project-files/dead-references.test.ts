import { expect, test } from 'vitest';
import { scratchProject } from '#core/testing/scratch-project';

/** Each file holds its first name, so that git pairs it with no other. */
const sources = (...files: string[]) => Object.fromEntries(files.map((file) => [file, `${file}\n`]));
const gone = (...files: string[]) => Object.fromEntries(files.map((file) => [file, null]));
const moved = (from: string, to: string) => ({ [from]: null, [to]: `${from}\n` });
const scripts = (name: string, tasks: object, rest = {}) => JSON.stringify({ name, scripts: tasks, ...rest }, null, 2);
const fenced = (language: string, ...lines: string[]) => `\`\`\`${language}\n${lines.join('\n')}\n\`\`\``;

async function findDead(shop) {
  const flags = (await shop.list()).flatMap((entry) => entry.flags);
  return flags.map(({ reference, repair }) => (repair ? `${reference} -> ${repair}` : reference));
}

test('paths that git saw go are flagged wherever they are written, and followed through later moves', async () => {
  const text = [
    '# Shop',
    '- The till is `src/till.ts:40`, and tax is in src/tax.ts.',
    '- See [docs/setup.md](docs/setup.md#linux).',
    '- 税率は`src/tax.ts`にあります。',
    '## Jobs (`src/jobs/`)',
    '- `index.ts`: starts them\n- `mail.ts`: sends mail',
    '## Layout',
    fenced('', 'shop/', '├── src/', '│   ├── till.ts   # the till', '│   └── index.ts', '└── lib/', '    └── dates.ts'),
    '## Tools',
    fenced('sh', 'cd tools', 'node seed.js'),
  ].join('\n\n');
  const shop = await scratchProject([
    sources('src/till.ts', 'src/tax.ts', 'src/index.ts', 'src/jobs/index.ts', 'src/jobs/mail.ts', 'docs/setup.md'),
    sources('lib/dates.ts', 'tools/seed.js', 'tools/lint.js'),
    { ...moved('src/till.ts', 'src/pay.ts'), ...gone('src/tax.ts', 'src/jobs/index.ts', 'tools/seed.js') },
    { 'src/pay.ts': null, 'src/pay/till.ts': 'src/till.ts\n', ...moved('docs/setup.md', 'docs/first steps.md') },
    { ...moved('lib/dates.ts', 'common/dates.ts'), 'CLAUDE.md': text },
  ]);
  expect(await findDead(shop)).toEqual([
    'src/till.ts -> src/pay/till.ts',
    'src/tax.ts',
    'docs/setup.md -> docs/first%20steps.md',
    'src/tax.ts',
    'index.ts',
    'till.ts -> pay/till.ts',
    'lib/ -> common/',
    'seed.js',
  ]);
  await shop.call('projectFiles.repair', { id: (await shop.list())[1]!.id });
  expect(shop.read('CLAUDE.md')).toContain('[docs/first steps.md](docs/first%20steps.md#linux)');
});

const LOOK_ALIKES = [
  'The old client in `src/legacy.ts` was removed.',
  'Never create `src/legacy.ts` again.',
  'Use `src/index.ts` instead of `src/legacy.ts`.',
  '`src/legacy.ts` 已删除。',
  'The report is written to `reports/last.json`.',
  'Secrets go in `.env`, and the bundle in `dist/app.js`.',
  'Name tests `tests/test_<name>.py` or `src/**/*.test.ts`, as in `tests/test_foo.py`.',
  'Helpers have plain names, e.g. `legacy.ts`.',
  'The web app keeps its hooks in `src/hooks/cart.ts`.',
  'Rebase on `origin/main`, call `/api/users`, import `@/hooks/cart` and read `process.env`.',
  'Each package has its own `tests/`.',
  'Its sibling is `../other/src/index.ts`, and settings are in `~/.shop/settings.json`.',
  fenced('ts', "import { old } from './src/legacy.ts';"),
  fenced('sh', 'cd ../elsewhere', 'node src/legacy.ts', 'npm run publish:all'),
  fenced('sh', 'node src/index.ts > src/legacy.ts'),
];

test('look-alikes are left alone', async () => {
  const text = LOOK_ALIKES.map((line) => `- ${line.replaceAll('\n', '\n  ')}\n`).join('');
  const lost = ['src/legacy.ts', 'reports/last.json', '.env', 'dist/app.js', 'tests/a.py', 'src/hooks/cart.ts'];
  const shop = await scratchProject([
    sources(...lost, 'src/index.ts', 'apps/web/src/hooks/cart.ts', 'apps/web/tests/a.ts'),
    { ...gone(...lost), '.gitignore': '.env\ndist\n', 'package.json': scripts('shop', {}), 'AGENTS.md': text },
  ]);
  expect([(await shop.list()).length, await findDead(shop)]).toEqual([LOOK_ALIKES.length, []]);
});

test('a package that was moved keeps its history, and a rule starts from the folder that it is for', async () => {
  const shop = await scratchProject([
    sources('cli/src/run.ts', 'cli/src/types.ts', 'server/src/types.ts', 'server/src/db.ts'),
    gone('cli/src/types.ts', 'server/src/db.ts'),
    {
      ...moved('cli/src/run.ts', 'packages/cli/src/run.ts'),
      'packages/cli/AGENTS.md': '- Read `src/run.ts` and `src/types.ts`.\n',
      '.cursor/rules/server.mdc':
        '---\nglobs: server/**/*.ts\n---\n\n- [Types](mdc:server/src/types.ts) and `src/db.ts`.\n',
    },
  ]);
  expect(await findDead(shop)).toEqual(['src/types.ts', 'src/db.ts']);
});

test('a path that never existed is flagged only beside a near miss or among others that hold', async () => {
  const text = [
    '- Routes are in `src/apps/routes.ts`, and locks in `src/lock.ts`. Caches could go in `src/cache.ts`.',
    '## Ours\n\n- `src/a.ts`: a\n- `src/b.ts`: b\n- `src/c.ts`: c\n- `src/d.ts`: d',
    '## A plugin’s\n\n- `src/a.ts`: a\n- `src/plugin.ts`: its start\n- `src/hooks.ts`: its hooks',
  ].join('\n\n');
  const files = sources('src/app/routes.ts', 'src/engine/lock.ts', 'src/a.ts', 'src/b.ts', 'src/c.ts');
  const shop = await scratchProject([{ ...files, 'GEMINI.md': text }]);
  expect(await findDead(shop)).toEqual([
    'src/apps/routes.ts -> src/app/routes.ts',
    'src/lock.ts -> src/engine/lock.ts',
    'src/d.ts',
  ]);
});

test('scripts are looked for where their command runs', async () => {
  const commands = [
    'npm run build',
    'npm run check',
    'pnpm lint',
    'cd web && npm run dev',
    'pnpm --filter @shop/web dev',
    'yarn workspace @shop/web dev',
  ];
  const fine = [
    'npm install',
    'pnpm vitest',
    'yarn prisma generate',
    'pnpm -r dev',
    'npm run <task>',
    'pnpm build --filter web',
  ];
  const text = [...commands, 'npm run dev -w web', 'npm --prefix web run dev', ...fine]
    .map((command) => `- \`${command}\`\n`)
    .join('');
  const shop = await scratchProject([
    { 'package.json': scripts('shop', { build: 'tsc', check: 'tsc --noEmit', lint: 'oxlint', prisma: 'prisma' }) },
    {
      'package.json': scripts('shop', { build: 'tsc', types: 'tsc --noEmit' }, { devDependencies: { prisma: '6' } }),
      'web/package.json': scripts('@shop/web', { dev: 'vite' }),
      'CLAUDE.md': text,
    },
  ]);
  expect(await findDead(shop)).toEqual(['npm run check -> npm run types', 'pnpm lint']);
});

test('make targets are found through includes, patterns and variables', async () => {
  const rest =
    'include $(ROOT)/mk/docs.mk\nAPPS := api web\nbuild all: deps\n\tgo build\ntest-%:\n\tgo test\n$(APPS):\n\tgo run\n';
  const shop = await scratchProject([
    {
      Makefile: `${rest}fmt:\n\tgofmt\nlint: build\n\tgo vet\n`,
      'mk/docs.mk': 'docs:\n\thugo\n',
      'ui/Makefile': 'serve:\n',
    },
    {
      Makefile: `${rest}format:\n\tgofmt\n.PHONY: lint\n`.replaceAll('\n', '\r\n'),
      'AGENTS.md': fenced(
        '',
        'make -j 4 all V=1',
        'make docs test-unit api',
        'make -C ui serve',
        'make fmt  # make tidy',
        'make build lint',
        'make sure it passes',
      ),
    },
  ]);
  expect(await findDead(shop)).toEqual(['make fmt -> make format', 'make build lint']);
});

test('a move that is not committed yet counts, and new commits are read on top of the stored ones', async () => {
  const shop = await scratchProject([
    { ...sources('src/a.ts', 'src/b.ts', 'src/c.ts'), 'CLAUDE.md': '- `src/a.ts`, `src/b.ts`\n' },
  ]);
  expect(await findDead(shop)).toEqual([]);
  shop.write(moved('src/a.ts', 'lib/a.ts'));
  expect((await shop.list())[0]!.flags[0]!.message).toBe(
    'src/a.ts is not in the project. It was moved since the last commit, and is now lib/a.ts.',
  );
  shop.commit({});
  expect(await findDead(shop)).toEqual(['src/a.ts -> lib/a.ts']);
  shop.commit(gone('src/b.ts'));
  expect(await findDead(shop)).toEqual(['src/a.ts -> lib/a.ts', 'src/b.ts']);
});
