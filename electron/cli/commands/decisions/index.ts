import type { Register } from '../../command';

export const decisionsCommands: readonly Register[] = [];
