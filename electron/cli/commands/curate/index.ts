import type { Register } from '../../command';

export const curateCommands: readonly Register[] = [];
