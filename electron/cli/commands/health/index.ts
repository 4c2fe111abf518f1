import type { Register } from '../../command';

export const healthCommands: readonly Register[] = [];
