import type { Context } from '../context';

export async function afterCommit(_context: Context): Promise<void> {}
