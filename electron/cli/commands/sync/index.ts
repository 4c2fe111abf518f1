import type { Register } from '../../command';

export const syncCommands: readonly Register[] = [];
