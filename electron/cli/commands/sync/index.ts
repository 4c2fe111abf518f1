import type { Register } from '../../command';
import { conflictsCommand } from './conflicts';
import { remoteCommand } from './remote';
import { resolveCommand } from './resolve';
import { secretsCommand } from './secrets';
import { syncCommand } from './sync';

export const syncCommands: readonly Register[] = [
  syncCommand,
  conflictsCommand,
  resolveCommand,
  secretsCommand,
  remoteCommand,
];
