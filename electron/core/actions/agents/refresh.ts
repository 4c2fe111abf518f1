import type { Context } from '#core/base/context';
import { isSameFile } from '#core/base/home-paths';
import { readSetup } from './setup-record';

/** Brings briefs, mirrors and hooks' prepared text up to date. Does nothing unless agents are set up on this memory. */
export async function refreshAgents(context: Context): Promise<void> {
  const setup = readSetup(context.environment);
  if (!setup?.installations.length || !isSameFile(setup.memory, context.folder())) return;
  const { isChangingAgents } = await import('./scene');
  if (!isChangingAgents()) await (await import('./renew')).renewAll(context);
}
