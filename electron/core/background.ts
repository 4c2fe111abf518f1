import type { Context } from './context';
import { log } from './log';
import { openMemory } from './memory/open';
import { watchMemory } from './memory/watch';

export async function startBackground(context: Context): Promise<() => Promise<void>> {
  const memory = await openMemory(context).catch(() => null);
  const changed = () => context.emit({ name: 'changed', data: {} });
  return memory ? watchMemory(memory, changed, (error) => log(context.environment, 'watch', error)) : async () => {};
}
