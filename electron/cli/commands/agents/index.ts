import type { Register } from '../../command';
import { context } from './context';
import { doctor } from './doctor';
import { hook } from './hook';
import { hooks } from './hooks';
import { mcp } from './mcp';
import { ownMemory } from './own-memory';
import { profile } from './profile';
import { setup } from './setup';
import { unlink } from './unlink';

export const agentsCommands: readonly Register[] = [
  setup,
  doctor,
  context,
  unlink,
  hooks,
  ownMemory,
  profile,
  mcp,
  hook,
];
