import type { Register } from '../../command';

export const journalCommands: readonly Register[] = [];
