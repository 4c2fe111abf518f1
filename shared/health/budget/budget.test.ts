import { expect, test } from 'vitest';
import { parseFile } from '../../markdown/parse';
import { cutOf, defaultLimits, usesOf } from './budget';

function uses(file, text) {
  const parsed = parseFile(file, text);
  return usesOf(file, parsed, defaultLimits(file, parsed.dialect)).map(
    ({ used, limit, unit }) => `${used}/${limit} ${unit}`,
  );
}

test('Hermes counts code points of the joined entries, however the file was saved', () => {
  for (const text of ['a😀\n§\n字b', '\ufeffa😀\r\n§\r\n字b\r\n', 'a😀\n\n§\n\n字b\n']) {
    expect(uses('memories/USER.md', text)).toEqual(['7/1375 characters']);
  }
  expect(uses('clients/hermes/laptop/MEMORY.md', 'one')).toEqual(['3/2200 characters']);
});

test('Claude counts lines and bytes, and OpenClaw UTF-16 units', () => {
  expect(uses('memory/MEMORY.md', '- [字](a.md)\n')).toEqual(['1/200 lines', '14/25000 bytes']);
  expect(uses('.claude/agent-memory/tester/MEMORY.md', '- a\n')).toEqual(['1/200 lines', '4/25000 bytes']);
  expect(uses('SOUL.md', 'a😀\n')).toEqual(['4/20000 characters']);
});

test('the global instructions have no limit, though Codex caps those of a project', () => {
  expect(uses('AGENTS.md', '- Rule.\n'.repeat(5000))).toEqual([]);
});

test('the newest lines of a long index are the ones past the cut', () => {
  const lines = Array.from({ length: 203 }, (_, n) => `- [Topic ${n + 1}](t${n}.md)\n`);
  const parsed = parseFile('memory/MEMORY.md', lines.join(''));
  const cut = cutOf(parsed, defaultLimits('memory/MEMORY.md', parsed.dialect));
  expect(parsed.entries.slice(cut).map(({ line }) => line)).toEqual([201, 202, 203]);
});
