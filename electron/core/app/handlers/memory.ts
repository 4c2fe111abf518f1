import type { memoryMethods } from '#shared/contract/memory';
import type { Context, Handlers } from '#core/base/context';
import { resolveFolder } from '#core/base/environment';
import { updateMachine } from '#core/base/machine';
import { holdsDemo } from '#core/storage/memory/demo-marker';
import { readMemoryState } from '#core/storage/memory/state';

async function open(context: Context, typed: string) {
  const folder = resolveFolder(context.environment, typed);
  const state = await readMemoryState(context, folder);
  if (state.state !== 'open') return state;
  // Agents' tools read the remembered folder.
  if (!holdsDemo(folder)) updateMachine(context.environment, { memory: folder });
  context.switchTo(folder);
  return state;
}

export const handlers: Handlers<typeof memoryMethods> = {
  'memory.status': async (context) => (await import('#core/views/status/status')).readStatus(context),
  'memory.undo': async (context, { event }) => (await import('./undo')).undoAnywhere(context, event),
  'memory.state': (context) => readMemoryState(context, context.folder()),
  'memory.open': (context, { folder }) => open(context, folder),
  async 'memory.adopt'(context, { folder }) {
    const { adoptFolder } = await import('#core/storage/memory/create');
    await adoptFolder(context, resolveFolder(context.environment, folder));
    return open(context, folder);
  },
  async 'memory.create'(context, { folder, answers }) {
    const { createMemory } = await import('#core/storage/memory/create');
    await createMemory(context, resolveFolder(context.environment, folder), answers);
    return open(context, folder);
  },
};
