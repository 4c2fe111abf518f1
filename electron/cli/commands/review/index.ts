import type { Register } from '../../command';

export const reviewCommands: readonly Register[] = [];
