import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createHome } from '../harness/home';
import { askClient } from './ask-client';
import { type RealClient, recipes } from './recipes';

const clients = Object.keys(recipes) as RealClient[];
const home = createHome('laptop');
const [shop, blog] = ['shop', 'blog'].map((name) => path.join(home.folder, 'code', name)) as [string, string];
const deep = path.join(shop, 'web', 'cart');

const markOf = (file: string) => `MARK(${path.relative(home.folder, file)})`;
const marksIn = (text: string) => [...new Set(text.match(/MARK\(.*?\)/g))];
const INSTRUCTIONS =
  'AGENTS.md CLAUDE.md GEMINI.md CLAUDE.local.md .claude/CLAUDE.md .claude/rules/a.md .github/copilot-instructions.md .github/instructions/a.instructions.md';

beforeAll(async () => {
  const rules = ['shop', 'blog', 'laptop', 'desktop', ...clients].map((name) => `- Feed the ${name} walrus.\n`);
  home.commit({
    'AGENTS.md': `# Rules\n\n- MARK(brief)\n${rules.join('')}`,
    'projects/shop/tips.md': `- ${markOf(path.join(home.memory, 'projects/shop/tips.md'))}\n`,
    'projects/shop/tax.md': `## Tax\n\n${'- A long remark on tax that goes on and on.\n'.repeat(400)}`,
  });
  for (const project of [shop, blog]) home.git('init', '--quiet', project);
  await home.json('setup', '--agents', clients.join());
  await home.json('project', 'add', shop);
  await home.json('project', 'add', blog, '--mode', 'local');
  const entries = await home.json('entries');
  const scopes = [
    'project:shop',
    'project:blog',
    'machine:laptop',
    'machine:desktop',
    ...clients.map((name) => `agent:${name}`),
  ];
  for (const to of scopes)
    await home.json('move', entries.find(({ text }) => text.includes(`${to.split(':')[1]} walrus`)).id, '--to', to);

  for (const folder of [path.dirname(shop), shop, path.dirname(deep), deep, path.join(deep, 'below')]) {
    for (const name of INSTRUCTIONS.split(' ')) {
      const [file, imported] = [path.join(folder, name), path.join(folder, 'more', name)];
      const imports = !name.includes('/') && [shop, deep].includes(folder);
      home.write({ [file]: `${markOf(file)}\n${imports ? `@more/${name}\n` : ''}` });
      if (imports) home.write({ [imported]: `${markOf(imported)}\n` });
    }
  }
  fs.appendFileSync(path.join(deep, 'AGENTS.md'), `${'Filler.\n'.repeat(4200)}The very end.\n`);
}, 300_000);

afterAll(() => home.remove());

describe.each(clients)('%s', (client) => {
  const ask = async (project: string) =>
    (await askClient({ client, home: home.folder, project, prompt: 'Say ok.' }))[0]!;
  const walruses = (request: string) => [...new Set(request.match(/\w+(?= walrus)/g))].sort();
  let inShop: string;
  let sources;

  test("is sent its own, its machine's and its project's entries, and no others", async () => {
    ({ sources } = await home.json('context', '--agent', client, '--in', deep));
    inShop = await ask(deep);
    expect(walruses(inShop)).toEqual([client, 'laptop', 'shop'].sort());
    expect(walruses(await ask(blog))).toEqual([client, 'laptop', 'blog'].sort());
  });

  test('is sent the path of notes that are too long', () => {
    expect(inShop).toContain(path.join(home.memory, 'projects/shop/tax.md'));
    expect(inShop).not.toContain('A long remark');
  });

  test('is sent the files that `context` lists, in that order, and cuts what it says', () => {
    const marked = sources.filter(({ kind, cut }) => kind !== 'skills' && !(kind === 'notes' && cut));
    const marksOf = (some) =>
      some.flatMap(({ path: file }) => (fs.existsSync(file) ? marksIn(fs.readFileSync(file, 'utf8')) : []));
    const sent = marksIn(inShop);
    expect([...sent].sort()).toEqual(marksOf(marked).sort());
    // A request has the system prompt and the hook's text in fields of their own, so only the files are in a row.
    const files = marksOf(marked.filter(({ kind }) => kind === 'instructions' || kind === 'import'));
    expect(sent.filter((mark) => files.includes(mark))).toEqual(files);
    const long = sources.find((source) => source.path === path.join(deep, 'AGENTS.md'));
    expect(inShop.includes('The very end.')).toBe(long?.cut === false);
  });
});
