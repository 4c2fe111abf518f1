import type { Register } from '../../command';

export const agentsCommands: readonly Register[] = [];
