import { expect, test } from 'vitest';
import { firstFileOf, joinSkills, plantAt } from './skills';

const plant = (file, role = 'skill', more = {}) => ({
  file,
  role,
  stamp: file,
  branches: [{ title: file, leaves: [] }],
  ...more,
});
const FILES = [
  plant('AGENTS.md', 'loaded'),
  plant('tools/brew/guides/tea.md'),
  plant('tools/brew/Skill.md'),
  plant('tools/brew/iced/SKILL.md'),
  plant('tools/brew/diary.md', 'notes'),
  plant('tools/brew/README.md', 'document', { folded: true }),
];

test('a skill is one plant that starts with its SKILL.md, without inner skills and files of other roles', () => {
  const plants = joinSkills(FILES);
  expect([...plants].map(([path, { branches }]) => [path, branches.map(({ title }) => title)])).toEqual([
    ['AGENTS.md', ['AGENTS.md']],
    ['tools/brew', ['tools/brew/Skill.md', 'tools/brew/guides/tea.md']],
    ['tools/brew/iced', ['tools/brew/iced/SKILL.md']],
    ['tools/brew/diary.md', ['tools/brew/diary.md']],
  ]);
  expect(firstFileOf(plantAt(plants, 'tools/brew/guides/tea.md')!)).toBe('tools/brew/Skill.md');
});

test('a skill stays the same object until one of its files changes', () => {
  const before = joinSkills(FILES).get('tools/brew');
  expect(joinSkills([...FILES, plant('new.md', 'notes')]).get('tools/brew')).toBe(before);
  expect(joinSkills([...FILES, plant('tools/brew/more.md')]).get('tools/brew')).not.toBe(before);
});
