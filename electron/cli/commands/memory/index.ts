import type { Register } from '../../command';

export const memoryCommands: readonly Register[] = [];
