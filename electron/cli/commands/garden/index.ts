import type { Register } from '../../command';

export const gardenCommands: readonly Register[] = [];
