import type { Register } from '../../command';

export const appCommands: readonly Register[] = [];
