import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { scratchMemory } from '#core/testing/scratch';
import { originsOf } from '#core/testing/origins';

/** The share of one-line entries for which the index and `git blame -M -C` name the same commit. */
async function agreement({ context, git }) {
  const snapshot = await readSnapshot(context);
  const origins = await originsOf(context, snapshot);
  const verdicts = snapshot.gardenPaths.flatMap((file) => {
    const blamed = git('blame', '-M', '-C', '-l', '-s', '--root', '--', file).split('\n');
    const single = snapshot.parse(file).entries.filter(({ text }) => !text.includes('\n'));
    return single.map(({ id, line }) => blamed[line - 1].startsWith(origins.get(id).commit));
  });
  return verdicts.filter(Boolean).length / verdicts.length;
}

test('agrees with git blame while two machines edit and merge each other’s work', async () => {
  const scratch = scratchMemory({ '.gitattributes': '*.md merge=union\n', 'a.md': '# A\n\n', 'b.md': '# B\n\n' });
  const { git, read, commit, context } = scratch;
  let seed = 11;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const words = () => Array.from({ length: 5 }, () => below(1e9).toString(36)).join(' ');
  git('branch', 'other');
  for (let round = 0; round < 8; round++) {
    for (const branch of ['other', 'main']) {
      git('switch', '--quiet', branch);
      const file = below(2) ? 'a.md' : 'b.md';
      const lines = read(file).trimEnd().split('\n');
      if (lines.length > 4) lines[2 + below(lines.length - 2)] += ` ${below(1e9)}`;
      if (lines.length > 6) lines.splice(2 + below(lines.length - 2), 1);
      lines.splice(2 + below(lines.length), 0, `- ${words()}`, `- ${words()}`);
      commit({ [file]: `${lines.join('\n')}\n` });
    }
    // The index is extended here, and the merge that follows may have this commit as its second parent.
    await originsOf(context, await readSnapshot(context));
    const [merger, merged] = round % 2 ? ['main', 'other'] : ['other', 'main'];
    git('switch', '--quiet', merger);
    git('merge', '--quiet', '--no-edit', merged);
    git('branch', '--force', merged);
  }
  expect(await agreement(scratch)).toBe(1);
});

const corpus = (name) => path.resolve(`../shared/corpus/${name}.bundle`);

describe.skipIf(!fs.existsSync(corpus('dotagents')))('the corpus (skipped where ../shared is absent)', () => {
  test('dotagents agrees with git blame', async () => {
    expect(await agreement(scratchMemory({}, { from: corpus('dotagents') }))).toBeGreaterThan(0.95);
  }, 180_000);

  test('govuk-aws-decisions dates from 2017, not from its rename', async () => {
    const { context } = scratchMemory({}, { from: corpus('govuk-aws-decisions'), withoutGit: true });
    const origins = await originsOf(context, await readSnapshot(context));
    const years = [...origins.values()].map(({ createdAt }) => createdAt.slice(0, 4));
    expect(years.filter((year) => year === '2017')).toHaveLength(31);
    expect(years).not.toContain('2020');
  });
});
