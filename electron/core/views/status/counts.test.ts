import { expect, test } from 'vitest';
import { scratchMemory } from '#core/testing/scratch';

test('records count among all entries, and not among those of the memory', async () => {
  const { call } = scratchMemory({ 'AGENTS.md': '- One.\n- Two.\n', 'archive/2024.md': '- Old.\n' });
  expect(await call('memory.status', {})).toMatchObject({ entries: 3, memoryEntries: 2 });
});
