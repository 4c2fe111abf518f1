import fs from 'node:fs';
import { expect, test } from 'vitest';
import { scratchMachine } from '#core/testing/scratch-machine';

const skill = (name) => `---\nname: ${name}\ndescription: A skill.\n---\n\nDo it.\n`;

test('skills in a collection are linked for the clients that look one folder deep', async () => {
  const { call, at, load, faults } = scratchMachine({
    'skills/README.md': 'My skills.\n',
    'skills/writing/haiku/SKILL.md': skill('haiku'),
    'skills/writing/haiku/examples/inner/SKILL.md': skill('inner'),
    'skills/writing/review/SKILL.md': skill('prose-review'),
    'skills/review/SKILL.md': skill('review'),
  });
  await call('agents.setup', { agents: ['claude', 'gemini'] });
  expect(fs.readdirSync(at('.claude/skills')).sort()).toEqual([
    'haiku',
    'personal-context',
    'review',
    'writing-review',
  ]);
  expect(fs.readdirSync(at('.gemini/skills')).sort()).toEqual(['haiku', 'writing-review']);
  expect(load('.claude/skills/writing-review/SKILL.md')).toBe(skill('prose-review'));
  expect(await faults()).toEqual([]);
});

test('an import with a space, and notes in a moved memory folder, are offered', async () => {
  const { call, put, queue } = scratchMachine();
  put('.claude/CLAUDE.md', '@~/My\\ Drive/rules.md\r\n');
  put('My Drive/rules.md', '- Sign letters by hand.\n');
  put('.claude/settings.json', '\uFEFF{"autoMemoryDirectory": "~/my brain/"}\r\n');
  put('my brain/units.md', '---\nname: units\ndescription: a note\ntype: user\n---\n\nPrefers metric units.\n');
  await call('agents.setup', { agents: ['claude'] });
  const offered = (await queue()).flatMap(({ changes }) => changes.map(({ after }) => after));
  expect(offered).toEqual(
    expect.arrayContaining(['Sign letters by hand.', expect.stringContaining('Prefers metric units.')]),
  );
});
