import type { Context } from './context';

export function startBackground(_context: Context): () => Promise<void> {
  return async () => {};
}
